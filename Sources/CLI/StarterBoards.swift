import FacetApp

/// What `facet init` can write. The first is the default.
let starterBoards = [
  StarterBoard("system", config: PackageResources.system_yaml, flow: PackageResources.system_flow_yaml),
  StarterBoard("git", config: PackageResources.git_yaml, flow: PackageResources.git_flow_yaml),
  StarterBoard("docker", config: PackageResources.docker_yaml, flow: PackageResources.docker_flow_yaml),
  StarterBoard(
    "kubernetes", config: PackageResources.kubernetes_yaml, flow: PackageResources.kubernetes_flow_yaml),
  StarterBoard("services", config: PackageResources.services_yaml, flow: PackageResources.services_flow_yaml),
  StarterBoard("stack", config: PackageResources.stack_yaml, flow: PackageResources.stack_flow_yaml),
  StarterBoard("sqlite", config: PackageResources.sqlite_yaml, flow: PackageResources.sqlite_flow_yaml),
  StarterBoard("postgres", config: PackageResources.postgres_yaml, flow: PackageResources.postgres_flow_yaml),
  StarterBoard(
    "prometheus", config: PackageResources.prometheus_yaml, flow: PackageResources.prometheus_flow_yaml),
]
