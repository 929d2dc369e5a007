# What wrangler.json asks of Cloudflare, for workerd on this computer. site/hosting.py gives the port and folders.
using Workerd = import "/workerd/workerd.capnp";

const date :Text = "2026-12-01";

const config :Workerd.Config = (
  sockets = [(name = "http", service = "mailbox")],
  services = [
    (name = "mailbox", worker = (
      compatibilityDate = .date,
      modules = [
        (name = "main.js", esModule = embed "../main.js"),
        (name = "allowance.js", esModule = embed "../allowance.js"),
        (name = "keys-cookie.js", esModule = embed "../keys-cookie.js"),
        (name = "limits.js", esModule = embed "../limits.js"),
        (name = "listeners.js", esModule = embed "../listeners.js"),
        (name = "log.js", esModule = embed "../log.js"),
      ],
      bindings = [
        (name = "ASSETS", service = "assets"),
        (name = "LOGS", durableObjectNamespace = "Log"),
        (name = "ALLOWANCES", durableObjectNamespace = "Allowance"),
        (name = "LIMITS", fromEnvironment = "MAILBOX_LIMITS"),
      ],
      durableObjectNamespaces = [
        (className = "Log", uniqueKey = "logs", enableSql = true),
        (className = "Allowance", uniqueKey = "allowances", enableSql = true),
      ],
      durableObjectStorage = (localDisk = "state"),
    )),
    (name = "assets", worker = (
      compatibilityDate = .date,
      modules = [(name = "assets.js", esModule = embed "assets.js")],
      bindings = [(name = "FOLDER", service = "site")],
    )),
    (name = "site", disk = ()),
    (name = "state", disk = (writable = true)),
    (name = "internet", network = (allow = [])),
  ],
);
