# A cluster's workloads and pods. Save a change, and the running screen follows it.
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
  workloads:
    plugin: command
    title: Workloads in ${ns.value}
    settings:
      # The first row stands for all pods, and stays for someone who may not list workloads.
      run: |
        printf 'NAME\tKIND\tREADY\tREPLICAS\tIMAGE\n(all)\t-\t-\t-\t-\n'
        kubectl --context ${context.value} -n ${ns.value} get deployments,statefulsets -o 'go-template={{range .items -}}
          {{printf "%s\t%s\t%v/%v\t%[4]v\t%s\n" .metadata.name .kind (or .status.readyReplicas 0) .spec.replicas
            (index .spec.template.spec.containers 0).image}}{{end}}' || true
      show: table
      columns: {NAME: NAME, KIND: KIND, READY: READY, IMAGE: IMAGE, REPLICAS: {hidden: true}}
      key: [KIND, NAME]
      colors: {'^(\d+)/(?!\1$)\d+$': warning}
      every: 5s
    actions:
      scale:
        key: e
        when: self.row.KIND != "-"
        help: Scale ${self.row.NAME} in ${ns.value} on ${context.value}.
        ask: {replicas: {type: int, min: 0, default: "${self.row.REPLICAS}"}}
        confirm: Scale ${self.row.NAME} from ${self.row.REPLICAS} to ${ask.replicas}?
        run: |
          kubectl --context ${context.value} -n ${ns.value} scale ${self.row.KIND}/${self.row.NAME} \
            --current-replicas ${self.row.REPLICAS} --replicas ${ask.replicas}
      restart:
        key: R
        when: self.row.KIND != "-"
        help: Replace its pods, a few at a time.
        confirm: Restart ${self.row.NAME} in ${ns.value} on ${context.value}?
        run: kubectl --context ${context.value} -n ${ns.value} rollout restart ${self.row.KIND}/${self.row.NAME}
  pods:
    plugin: command
    title: Pods of ${workloads.row.NAME}
    settings:
      run: |
        selector=$(test ${workloads.row.KIND} = - || kubectl --context ${context.value} -n ${ns.value} \
          get ${workloads.row.KIND}/${workloads.row.NAME} --subresource scale -o 'jsonpath={.status.selector}') &&
          kubectl --context ${context.value} -n ${ns.value} get pods --selector "$selector"
      show: table
      key: NAME
      colors:
        BackOff|Err|OOM|Evicted|Failed|Invalid|Unknown: error
        Pending|Creating|Init|Terminating: warning
        Running: success
      every: 5s
    actions:
      log: {key: enter, go: Log, help: Show its log and its events.}
      yaml: {key: y, go: YAML}
      delete:
        key: D
        help: Delete the marked pods, or else the selected one.
        confirm: Delete ${self.marked[].NAME} in ${ns.value} on ${context.value}? Only a controller's pods are replaced.
        run: kubectl --context ${context.value} -n ${ns.value} delete pod --wait=false ${self.marked[].NAME}
      shell:
        key: x
        when: self.row.STATUS == "Running"
        exec: kubectl --context ${context.value} -n ${ns.value} exec -it ${self.row.NAME} -- sh
  log:
    plugin: logs
    title: ${pods.row.NAME}
    settings:
      run: kubectl --context ${context.value} -n ${ns.value} logs --follow --tail 200 ${pods.row.NAME}
      follow: true
      reconnect: true
      colors: {ERROR: error, WARN: warning}
  events:
    plugin: command
    title: Events
    settings:
      run: kubectl --context ${context.value} -n ${ns.value} events --for pod/${pods.row.NAME}
      show: table
      columns: {LAST SEEN: LAST SEEN, TYPE: TYPE, REASON: REASON, MESSAGE: MESSAGE}
      colors: {^Warning$: warning}
      every: 5s
  yaml:
    plugin: command
    title: ${pods.row.NAME}
    settings:
      run: kubectl --context ${context.value} -n ${ns.value} get pod ${pods.row.NAME} -o yaml
      wrap: false
      every: 5s
pages:
  - title: Pods
    bar: [context, ns]
    focus: pods
    layout: {column: [workloads, {feature: pods, weight: 2}]}
  - {title: Log, hidden: true, layout: {column: [{feature: log, weight: 2}, events]}}
  - {title: YAML, hidden: true, layout: yaml}
