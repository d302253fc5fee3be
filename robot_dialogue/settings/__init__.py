"""What a lab can set, as validated records: settings, profiles, sites, the policy and the cues."""
