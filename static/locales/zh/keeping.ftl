games-not-persistent = 这个浏览器不保证一直保存这些对局。七天不访问，Safari就会删除它们，所以请做好备份。
