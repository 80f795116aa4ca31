extends: [recommended-strict]
rules:
  info-license: off
  no-server-example.com: off # users run their own server, and localhost is its default
  no-invalid-schema-examples: error
