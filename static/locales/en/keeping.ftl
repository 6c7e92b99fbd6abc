### Where the browser may clear what is saved. Menus are named as Apple's devices name them.

keeping-not-promised = This browser has not promised to keep your games and all else saved here, so back them up.
keeping-safari = Safari deletes your games and all else saved here after seven days without a visit. See how to keep them.
keeping-as-app = Added as an app, Arbiter keeps them. Bring them along in three steps:
keeping-back-up = In My games, press Back up. That saves everything in one file.
keeping-add-to-home-screen = In the browser's Share menu, choose Add to Home Screen.
keeping-add-to-dock = In the browser's File menu, choose Add to Dock. That needs macOS 14 or later.
keeping-restore-there = Open the new app, which starts empty. In its My games, press Import and choose the file.
keeping-empty-app = This app cannot see the games and all else saved in your browser. To bring them along, press Back up in My games there, and then Import here.
keeping-restore = Import backup
