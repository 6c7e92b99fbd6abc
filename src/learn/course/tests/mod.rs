//! Holds the course against a plain search, and its file against its sentences.

mod files;
mod lessons;
mod oracle;
mod tablebase;

use super::Course;

fn course() -> Course {
    Course::read(&std::fs::read_to_string("static/course/lessons.txt").unwrap()).unwrap()
}
