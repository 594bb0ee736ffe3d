source: marble-escape
rights_owner: The marbles contributors
# The package is under the MIT or the Apache-2.0 licence, for which this format has no word.
license: permission
VALIDATION
limits:
  memory: 512
