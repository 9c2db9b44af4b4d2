# A cluster's pods, and their logs. Save a change, and the running screen follows it.
features:
  # Every command names the context, so `kubectl config use-context` elsewhere cannot move the board.
  context:
    plugin: choice
    title: Context
    settings:
      run: kubectl config current-context && kubectl config get-contexts -o name
  ns:
    plugin: choice
    title: Namespace
    settings:
      # The context's own is first, and is all there is for someone who may not list namespaces.
      run: |
        kubectl --context ${context.value} config view --minify -o 'jsonpath={.contexts[0].context.namespace}' |
          grep . || echo default
        kubectl --context ${context.value} get namespaces --no-headers -o custom-columns=:metadata.name || true
  pods:
    plugin: command
    title: Pods in ${ns.value}
    settings:
      run: kubectl --context ${context.value} -n ${ns.value} get pods
      show: table
      key: NAME
      colors:
        BackOff|Err|OOM|Evicted|Failed|Invalid|Unknown: error
        Pending|Creating|Init|Terminating: warning
        Running: success
      every: 5s
    actions:
      describe:
        key: enter
        exec: kubectl --context ${context.value} -n ${ns.value} describe pod ${pods.row.NAME} 2>&1 | less
      restart:
        key: R
        help: Delete the pod, so that its controller starts another.
        run: kubectl --context ${context.value} -n ${ns.value} delete pod --wait=false ${pods.row.NAME}
        confirm: Delete ${pods.row.NAME} in ${ns.value} on ${context.value}? It is replaced only if a controller owns it.
      shell:
        key: x
        exec: kubectl --context ${context.value} -n ${ns.value} exec -it ${pods.row.NAME} -- sh
  log:
    plugin: logs
    title: ${pods.row.NAME}
    settings:
      run: kubectl --context ${context.value} -n ${ns.value} logs --follow --tail 200 ${pods.row.NAME}
      follow: true
      reconnect: true
      colors: {ERROR: error, WARN: warning}
pages:
  - title: Kubernetes
    focus: pods
    layout:
      column: [{row: [context, {feature: ns, weight: 2}], size: 3}, pods, log]
