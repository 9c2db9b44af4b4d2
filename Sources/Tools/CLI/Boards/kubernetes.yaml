# The pods of kubectl's current cluster, and their logs. Save a change, and the running screen follows it.
features:
  ns:
    plugin: choice
    title: Namespace
    settings:
      run: kubectl get namespaces --no-headers -o custom-columns=:metadata.name
      default: default
  pods:
    plugin: command
    title: Pods in ${ns.value}
    settings:
      run: kubectl -n ${ns.value} get pods
      show: table
      key: NAME
      colors: {Running: success, CrashLoop|Err|OOM: error, Pending|Terminating: warning}
      every: 5s
    actions:
      describe: {key: enter, exec: "kubectl -n ${ns.value} describe pod ${pods.row.NAME} | less"}
      restart:
        key: R
        run: kubectl -n ${ns.value} delete pod ${pods.row.NAME}
        confirm: Restart ${pods.row.NAME} in ${ns.value}?
      shell: {key: x, exec: [kubectl, -n, "${ns.value}", exec, -it, "${pods.row.NAME}", --, sh]}
  log:
    plugin: logs
    title: ${pods.row.NAME}
    settings:
      run: kubectl -n ${ns.value} logs --follow --tail 200 ${pods.row.NAME}
      follow: true
      reconnect: true
      colors: {ERROR: error, WARN: warning}
pages:
  - title: Kubernetes
    focus: pods
    layout:
      column: [{feature: ns, size: 3}, pods, log]
