loading-board = 国际象棋棋盘
loading = 正在摆棋……
loading-late = 如果一直没反应，就是没能加载：请刷新页面。
loading-failed = Arbiter加载失败。请检查网络，再刷新页面。
loading-no-wasm = Arbiter加载失败：它需要WebAssembly，但这项功能被关闭了。
loading-no-script = Arbiter需要JavaScript，但这项功能被关闭了。
loading-too-old = 这个浏览器太旧了。Arbiter至少需要Safari 16.4、Chrome 108或Firefox 102。
