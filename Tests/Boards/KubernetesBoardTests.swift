import FacetKernel
import FacetTestSupport
import Testing

/// The real `kubectl`, with clusters that each have one pod, and a user who may list no namespaces or workloads.
struct KubernetesBoardTests {
  private let staging: LoopbackServer
  private let prod: LoopbackServer
  private let board: RunningBoard

  init() async throws {
    (staging, prod) = try (LoopbackServer(Self.answer), LoopbackServer(Self.answer))
    board = try await RunningBoard("kubernetes")
    try board.folder.write(
      ".kube/config",
      """
      current-context: staging
      clusters:
        - {name: prod, cluster: {server: "\(prod.url(""))"}}
        - {name: staging, cluster: {server: "\(staging.url(""))"}}
      contexts:
        - {name: prod, context: {cluster: prod}}
        - {name: staging, context: {cluster: staging, namespace: team}}
      """)
  }

  private static func answer(_ request: LoopbackServer.Request, _ connection: LoopbackServer.Connection) {
    let pod: Value = [
      "kind": "Pod", "apiVersion": "v1", "metadata": ["name": "job-1", "namespace": "team"],
      "spec": ["containers": [["name": "main"]]],
    ]
    let resources: Value = [
      ["name": "pods", "kind": "Pod", "namespaced": true, "verbs": ["get", "list", "delete"]],
      ["name": "namespaces", "kind": "Namespace", "namespaced": false, "verbs": ["list"]],
    ]
    let table: Value = [
      "kind": "Table", "apiVersion": "meta.k8s.io/v1", "rows": [["cells": ["job-1", "Error"]]],
      "columnDefinitions": [["name": "Name", "type": "string"], ["name": "Status", "type": "string"]],
    ]
    switch request.target.prefix(while: { $0 != "?" }) {
    case "/api": connection.respond(json: ["versions": ["v1"]])
    case "/apis": connection.respond(json: ["groups": []])
    case "/api/v1": connection.respond(json: ["groupVersion": "v1", "resources": resources])
    case "/api/v1/namespaces/team/pods": connection.respond(json: table)
    case "/api/v1/namespaces/team/pods/job-1": connection.respond(json: pod)
    case "/api/v1/namespaces/team/pods/job-1/log": connection.respond(body: "no database\n")
    default: connection.respond(status: 403)
    }
  }

  @Test func theLogOfAPodThatHasEndedIsShownOnce() async throws {
    // With no screen, nothing shows a hidden page.
    try await board.start("--set", "pages.1.hidden=false")
    try await board.waitFor("log") { $0["line"] == "no database" }
    try #require(await eventually { staging.requests.count { $0.target.contains("/log") } >= 3 })
    #expect(try await board.waitFor("log") { _ in true }["lines"]?["count"] == 1)
  }

  @Test func itStaysInItsContextAndThatContextsNamespace() async throws {
    try await board.start()
    try await board.waitFor("pods") { $0["row"]?["NAME"] == "job-1" }
    try await board.shell("kubectl config use-context prod")
    try await board.send("pods", "delete", "confirmed=true")
    #expect(
      staging.requests.filter { $0.method == "DELETE" }.map(\.target) == [
        "/api/v1/namespaces/team/pods/job-1"
      ])
    #expect(!prod.requests.contains { $0.target.contains("pods") })
  }
}
