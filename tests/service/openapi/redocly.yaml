extends: [recommended-strict]
rules:
  info-license: off
  no-invalid-schema-examples: error
