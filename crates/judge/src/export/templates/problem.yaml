name: "Marble Escape: Ten Tilts"  # only: 13459
name: "Marble Escape: Fewest Tilts"  # only: 13460
name: "Marble Escape: Show the Way"  # only: 15644
name: "Marble Escape: No Limit"  # only: 15653
uuid: bff49bfc-eac2-40f5-ac51-c1be7e310373  # only: 13459
uuid: a2c5a01d-ea00-47f1-8d22-8d37e574468a  # only: 13460
uuid: 05a159c3-98e0-4fcc-a5c3-41b1ecbcb9e2  # only: 15644
uuid: e53c867e-a611-448e-890d-81a9c2787d73  # only: 15653
source: marble-escape
rights_owner: The marbles contributors
# The package is under the MIT or the Apache-2.0 licence, for which this format has no word.
license: permission
validation: default  # only: 13459 13460 15653
validation: custom  # only: 15644
limits:
  memory: 512
