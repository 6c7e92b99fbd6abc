### Homework: a set that a pupil was sent, and the results that come back to the teacher.

## The pupil

homework-title = Homework
homework-finished = Finished homework
homework-who = Who is solving?
homework-whose = Whose result is this? Your teacher needs a name.
homework-take-over = Give the guest's answers to the name I pick
homework-rename = The name is wrong: give these answers to the name I pick
homework-not-you = Not { $name }?
homework-go-on = Go on
homework-skip = Skip
homework-finish = Result
homework-progress = Done: { $done } of { $total }
homework-unsent = Done. Send the result
homework-unsent-with-skips = Try the skipped ones, or send the result
homework-stays = It waits in Learn until it is done.
homework-corrected = This is a corrected version. You only need to redo what has changed.
homework-outdated = That link is an earlier version. You have the corrected one.
homework-for-teachers = Print or keep
homework-put-away = Put away
homework-is-put-away = The homework is put away.
homework-gone = This homework is not here any more.
homework-perfect = All at the first try!
homework-all-solved = All solved!
homework-done = Homework done!
homework-solved = Solved: { $solved } of { $total }
homework-try-skipped = Try the skipped ones
homework-send = Send the result
homework-copied = Link copied. Paste it into a message to your teacher.
homework-shared = The result is on its way.
homework-scan = Show this to your teacher's camera.
homework-code-too-long = This result is too large for a QR code. Copy this link instead.
homework-again = Practise again
homework-restored = The backup's homework and results are here.
homework-named = Homework: { $name }

## How an exercise went

mark-first-try = First try
mark-long-way = The long way
mark-after-tries = After wrong tries
mark-hint = With a hint
mark-shown = Solution shown
mark-skipped = Skipped
mark-none = Not done
# $mark is one of the seven above.
mark-of-exercise = Exercise { $number }: { $mark }

## The teacher's table

results-title = Results
results-count = Results: { $count }
results-in-bin = Result: { $name }
results-empty = No results yet. When a pupil sends you a result's link, open it or paste it here.
results-paste = Paste results, or a whole chat with their links
results-none-found = There is no link to a result in that text.
results-added = Added: { $names }.
results-updated = Updated: { $names }.
results-known = Here already: { $names }.
results-elsewhere = Results for other sets, which are in My exercises: { $count }.
results-damaged = Links that were cut short or altered: { $count }. Ask for those again.
results-damaged-from = Sent by: { $names }.
results-newer = Links from a newer version of Arbiter: { $count }. Reload the page, and open those again.
results-without-set = This set is not on this device, so its positions cannot be shown. Open its link or restore a backup to see them.
results-name = Name
results-solved = Solved
results-exercises = Exercises
results-exercise = Exercise { $number }
# A footnote to the name of a pupil who solved the set before it was corrected.
results-earlier = earlier version
results-remove = Remove the result: { $name }
results-remove-all = Remove all results
results-removed = Removed from the table: { $names }.
results-hard = What the class found hard
results-missed-by = Not solved at the first try: { $count } of { $total }
results-wrong-move = Wrong move most often tried
results-download = Download CSV
results-own-word = Each result is the pupil's own word, not an exam.
results-of-other-sets = Results for sets that are not here
results-in-console = This link holds a homework result. Open it in a browser.
results-solution = Solution: { $moves }
