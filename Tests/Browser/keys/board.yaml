# What table.toml presses keys on. Whatever is done adds a line to the file `done`, and F9 adds `end`.
plugin_paths: [plugins]
keys: {help: ["?", f1, pagedown]}
features:
  pods:
    plugin: command
    title: Pods
    settings: {run: "printf 'NAME  STATUS\\napi   Up\\ndb    Crash\\nweb   Up\\n'", show: table, key: NAME}
    actions:
      end: &end {key: f9, run: echo end >> done}
      kill: {key: K, run: "echo kill ${pods.row.NAME} >> done"}
      yank: {key: "y", run: echo yank >> done}
      restart: {key: R, confirm: "Restart ${pods.row.NAME}?", run: "echo restart ${pods.row.NAME} >> done"}
      scale:
        key: S
        help: Set the number of copies.
        ask: {replicas: {type: int}, why: {type: string, default: load}}
        run: echo scale ${pods.row.NAME} ${ask.replicas} ${ask.why} >> done
      drain:
        key: D
        ask: {reason: {type: string}}
        confirm: Drain it?
        run: echo drain ${ask.reason} >> done
      watch: {key: W, output: dialog, run: "echo ERROR: full; echo HINT: prune; sleep 600"}
      follow: {key: F, run: "echo still going; sleep 600"}
      fail: {key: X, run: "echo ERROR: full; echo HINT: prune; exit 3"}
  side:
    plugin: counter
    title: Side
    actions:
      end: *end
      kill: {key: K, run: echo kill side >> done}
  logs:
    settings: {run: "printf 'first line\\nsecond line\\n'"}
    actions:
      end: *end
      pick: {key: enter, run: echo pick >> done}
      kill: {key: K, run: echo kill logs >> done}
  probe:
    settings: {log: "${DONE}"}
    actions:
      end: *end
      chosen: {key: c, run: echo chosen >> done}
      home: {key: home, run: echo chosen home >> done}
pages:
  - {title: Board, focus: pods, layout: {row: [{feature: pods, weight: 2}, side]}}
  - {title: Logs, layout: logs}
  - {title: Probe, layout: probe}
