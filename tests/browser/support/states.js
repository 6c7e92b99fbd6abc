// Every look that the page has, and how a player gets there from the one before.
import { giveName, RESULT_LINK, SET_LINK, work } from "./homework.js";
import { exercises, expect, PROMOTING } from "./player.js";

const STATES = {
  start: async () => {},
  refusal: (player) => player.say("new 0.1", "pause", "e4", "pause", "e7e4"),
  selection: (player) => player.click("e2"),
  help: (player) => player.say("help").then(() => player.dialog.waitFor()),
  pgn: (player) => player.say("pgn").then(() => player.dialog.waitFor()),
  offer: (player) => player.play("e4 d5 exd5 draw"),
  "looking back": (player) => player.press("Previous move"),
  result: (player) => player.say("new untimed", "f3", "e5", "g4", "Qh4"),
  summary: (player) => player.press("Review").then(() => player.button("Next moment").waitFor()),
  review: (player) => player.firstMoment().then(() => player.button("Try again").waitFor()),
  analysis: (player) =>
    player.press("Analysis").then(() => player.page.locator(".lines button").first().waitFor()),
  guard: async (player) => {
    await player.say("new", "guard white", "f3", "e5", "g4");
    await player.button("Choose again").waitFor();
  },
  hint: (player) => player.say("yes", "hint").then(() => player.hears("Ask again")),
  "no help": (player) => player.say("guard off", "g4", "Qh4"),
  menu: (player) => player.press("Menu").then(() => player.dialog.waitFor()),
  settings: (player) => player.menu("Settings"),
  share: (player) => player.menu("Share"),
  games: (player) => player.menu("My games"),
  "new game": async (player) => {
    await player.menu("New game");
    await player.choose("Custom");
    await player.moreOptions();
  },
  "make it fair": async (player) => {
    await player.menu("New game");
    await player.choose("Make it fair");
    await player.choose("The queen and both rooks");
  },
  "fair result": (player) =>
    player.say("new fair queen for black", "set white Dad", "set black Mia", "set result 0-1"),
  ladder: (player) =>
    player.press("See or change the head start").then(() => player.dialog.waitFor()),
  "no longer fair": (player) => player.say("new", "f3", "e5", "g4", "Qh4"),
  carry: (player) => player.menu("Share").then(() => player.press("Go on from another device")),
  "face to face": (player) => player.seat("Face to face"),
  import: (player) => player.importForm(),
  "import list": (player) => player.paste("1. e4 *\n\n1. e5 *"),
  comments: (player) => player.paste('[Event "E"]\n{Hello} 1. e4! {Good} e5 *'),
  annotate: (player) => player.press("Next move").then(() => player.press("Annotate this move")),
  drawing: (player) => player.menu("Review", "Draw on the board"),
  details: (player) => player.menu("Review", "Names and result"),
  book: (player) => player.menu("Review", "Read or print"),
  set: async (player) => {
    await player.paste(`${exercises(2)}1. e5 *`);
    await player.press("Open as 2 exercises");
    await player.press("Add to My exercises");
  },
  "own set": (player) => player.menu("Learn", "My exercises"),
  "new set": (player) => player.menu("Learn", "My exercises", "New set"),
  "new set of lessons": (player) =>
    player.menu("Learn", "My exercises", "New set").then(() => player.choose("Course")),
  "new set of mistakes": (player) =>
    player.menu("Learn", "My exercises", "New set").then(() => player.choose("Mistakes")),
  "set editor": (player) => player.menu("Learn", "My exercises", /2 exercises/, "Edit"),
  worksheet: async (player) => {
    await player.menu("Learn", "My exercises");
    await player.press(/2 exercises/);
    await player.press("Print a worksheet");
  },
  "puzzle search": async (player) => {
    await player.menu("My games");
    await player.press("Practise my mistakes");
    await player.dialog.getByText(/Whose mistakes|Games searched|No puzzles/).waitFor();
  },
  resignation: (player) => player.press("White resigns"),
  picker: async (player) => {
    await player.setUp(PROMOTING);
    await player.say("b8");
  },
  "mini-game won": (player) => player.say("new queen-pawns", "Qd6", "exd6"),
  "mini-game form": async (player) => {
    await player.menu("New game");
    await player.moreOptions();
    await player.choose("Mini-game");
  },
  learn: (player) =>
    player.menu("Learn").then(() => player.button("Start the first lesson").waitFor()),
  progress: (player) => player.menu("Learn", "Progress"),
  "more to learn": (player) => player.menu("Learn", "More"),
  players: (player) => player.menu("Learn").then(() => player.players()),
  lesson: (player) => player.menu("Learn").then(() => player.press("Start the first lesson")),
  "back from a lesson": (player) => player.press("Back to the game"),
  "wooden board form": (player) =>
    player.menu("New game").then(() => player.choose("At a wooden board")),
  "wooden clock": (player) => player.menu("New game", "Start"),
  "wooden clock running": (player) => player.press("Start clock"),
  "wooden clock paused": (player) =>
    player.press("Pause").then(() => player.button("Draw").click({ trial: true })),
  "wooden clock's result": (player) => player.press("White won"),
  "back from the wooden clock": (player) => player.press("Leave the clock"),
  homework: (player) => player.open(SET_LINK).then(() => player.button("Start").waitFor()),
  "homework in Learn": (player) => player.menu("Learn").then(() => player.path.waitFor()),
  "homework done": async (player) => {
    await player.open(SET_LINK);
    await giveName(player, "Mia");
    await work(player, "Start Skip hint Ra8 Next Rb8 Result");
    await player.button("Send the result").waitFor();
  },
  "not my homework": (player) =>
    player.open(SET_LINK).then(() => player.aim(player.dialog.getByText("Not Mia?"))),
  results: (player) => player.open(RESULT_LINK).then(() => player.button("Download CSV").waitFor()),
  editor: (player) =>
    player.setUp(PROMOTING).then(() => player.menu("New game", "Set up a position")),
  solution: (player) => player.press("Add to My exercises").then(() => player.field.waitFor()),
};

export async function inEveryState(player, inspect) {
  for (const [state, enter] of Object.entries(STATES)) {
    await enter(player);
    await inspect(state);
    if (await player.dialog.count()) await player.page.keyboard.press("Escape");
    await expect(player.dialog).toHaveCount(0);
    if (await player.path.count()) await player.press("Back to the game");
  }
}
