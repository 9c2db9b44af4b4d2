# Three local services, with their logs. Put your own commands under `run`; a save restarts only what has changed.
features:
  web:
    plugin: logs
    title: web
    settings:
      run: python3 -m http.server "$PORT" --bind 127.0.0.1 --directory public
      env: {PORT: "${WEB_PORT:-8000}", PYTHONUNBUFFERED: 1}
      autostart: true
      colors: &colors {"(?i)error|fatal": error, "(?i)warn": warning}
  worker:
    plugin: logs
    title: worker
    settings:
      run: while date "+%T the queue $QUEUE is empty"; do sleep 5; done
      env: {QUEUE: default}
      stop_timeout: 30s   # time to finish what it is doing
      reconnect: true     # started again if it exits
      colors: *colors
  cache:
    plugin: logs
    title: cache
    settings:
      run: [redis-server, --bind, 127.0.0.1, --port, "6380", --save, ""]
      autostart: false    # until you press s in its pane
      colors: *colors
  status:
    plugin: markdown
    title: Stack
    settings:
      text: web **${web.status}** · worker **${worker.status}** · cache **${cache.status}**
pages:
  - title: Stack
    focus: web
    layout:
      column: [{feature: status, size: 3}, web, worker, cache]
