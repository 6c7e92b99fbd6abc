//! Breaks sentences between words to fit a terminal. A pipe gets them as they are.

use std::io::IsTerminal;

use textwrap::{Options, WordSplitter};

pub fn for_stream(stream: &impl IsTerminal, text: &str) -> String {
    if !stream.is_terminal() {
        return text.to_owned();
    }
    // A link or a path stays whole, so that it can be copied.
    let options =
        Options::with_termwidth().break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let wrap = |line: &str| {
        let indent = if line.starts_with(' ') { "    " } else { "" };
        textwrap::fill(line, options.clone().subsequent_indent(indent))
    };
    text.lines().map(wrap).collect::<Vec<_>>().join("\n")
}
