### Picking a player, and taking their progress to another device.

player-known = Players on this device
player-name-guest = Give the guest's stars and homework to the name I pick
player-hand-over = Take to another device
# The title of the sheet, on the device that sends and on the one that receives.
player-handover = Progress between devices
player-scan = Point the other device's camera at this. The progress of { $name } is added to what is there. Games go by backup.
player-code-partial = The code has no room for every puzzle. The button below copies a link with all of them.
player-copy-link = Copy link
player-link-copied = Copied. Open the link on the other device.
player-arrived = The progress of { $name } is now on this device too. Each lesson keeps its best result.
player-in-console = This link holds a player's progress. Open it in a browser.
