site: uk
threads: 1
safety: {policy: policy.yaml}
