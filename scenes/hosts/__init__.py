"""The places that the scenes run in. Each supplies a `scenes.framework.host.Host`."""
