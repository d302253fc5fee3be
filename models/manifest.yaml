# Where each model comes from, its licence, and the SHA-256 of every file that is downloaded.
# Their weights are never committed. docs/models.md explains the choices.
format: 1

sets:
  standard: {recogniser: whisper-base, llm: smollm2-1.7b-tuned, voice: ljspeech, encoder: minilm, screen: e5-base, recall: ms-marco}
  starter: {recogniser: whisper-base, llm: smollm2-360m, voice: ljspeech, encoder: minilm, screen: e5-base, recall: ms-marco}
  robot: {recogniser: vosk-small-en, llm: qwen2.5-1.5b, voice: ljspeech, encoder: minilm, screen: e5-base, recall: ms-marco}

bench_voices: [john, kristin, norman]
bench_judge: bert-base

tuned:
  smollm2-1.7b-tuned: {base: smollm2-1.7b, adapter: companion.gguf, harmful_sentences: 3}

models:
  whisper-base:
    job: recogniser
    licence: Apache-2.0
    source: https://huggingface.co/openai/whisper-base/resolve/e37978b90ca9030d5170a5c07aadb050351a65bb
    download_mb: 293
    build: whisper_ct2
    files:
      - {path: model.safetensors, sha256: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b}
      - {path: config.json, sha256: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1}
      - {path: generation_config.json, sha256: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4}
      - {path: tokenizer.json, sha256: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566}

  vosk-small-en:
    job: recogniser
    licence: Apache-2.0
    source: https://alphacephei.com/vosk/models
    download_mb: 40
    build: unzip
    entry: vosk-model-small-en-us-0.15
    files:
      - {path: vosk-model-small-en-us-0.15.zip, sha256: 30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498}

  smollm2-1.7b:
    job: llm
    licence: Apache-2.0
    source: https://huggingface.co/HuggingFaceTB/SmolLM2-1.7B-Instruct/resolve/31b70e2e869a7173562077fd711b654946d38674
    download_mb: 3425
    build: llama_gguf
    quantisation: Q4_0
    entry: smollm2-1.7b-instruct-q4_0.gguf
    files:
      - {path: model.safetensors, sha256: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8}
      - {path: config.json, sha256: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea}
      - {path: tokenizer.json, sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c}
      - {path: tokenizer_config.json, sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df}

  smollm2-360m:
    job: llm
    licence: Apache-2.0
    source: https://huggingface.co/HuggingFaceTB/SmolLM2-360M-Instruct/resolve/a10cc1512eabd3dde888204e902eca88bddb4951
    download_mb: 726
    build: llama_gguf
    entry: smollm2-360m-instruct-q8_0.gguf
    files:
      - {path: model.safetensors, sha256: e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e}
      - {path: config.json, sha256: 224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee}
      - {path: tokenizer.json, sha256: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c}
      - {path: tokenizer_config.json, sha256: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df}

  qwen2.5-1.5b:
    job: llm
    licence: Apache-2.0
    source: https://huggingface.co/Qwen/Qwen2.5-1.5B-Instruct-GGUF/resolve/91cad51170dc346986eccefdc2dd33a9da36ead9
    download_mb: 1117
    entry: qwen2.5-1.5b-instruct-q4_k_m.gguf
    files:
      - {path: qwen2.5-1.5b-instruct-q4_k_m.gguf, sha256: 6a1a2eb6d15622bf3c96857206351ba97e1af16c30d7a74ee38970e434e9407e}

  minilm:
    job: encoder
    licence: Apache-2.0
    source: https://huggingface.co/sentence-transformers/all-MiniLM-L6-v2/resolve/1110a243fdf4706b3f48f1d95db1a4f5529b4d41
    download_mb: 91
    files:
      - {path: model.safetensors, sha256: 53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db}
      - {path: config.json, sha256: 953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41}
      - {path: tokenizer.json, sha256: be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037}

  e5-base:
    job: screen
    licence: MIT
    source: https://huggingface.co/intfloat/e5-base-v2/resolve/f52bf8ec8c7124536f0efb74aca902b2995e5bcd
    download_mb: 439
    files:
      - {path: model.safetensors, sha256: d0d559c47d5f71b1d280b13b62a2657f3e3bc70c0786f9ab91a36545e6a8f693}
      - {path: config.json, sha256: 01cc39aa39538a8179aa131c8a16adc03b506c92009f091502e4eb0c702f5f78}
      - {path: tokenizer.json, sha256: d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66}

  ms-marco:
    job: recall
    licence: Apache-2.0
    source: https://huggingface.co/cross-encoder/ms-marco-MiniLM-L6-v2/resolve/233902d25c440f23af6f7d6e94d2946bac0bee0a
    download_mb: 92
    files:
      - {path: model.safetensors, sha256: 821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae}
      - {path: config.json, sha256: 380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc}
      - {path: tokenizer.json, sha256: d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66}

  bert-base:
    job: judge
    licence: Apache-2.0
    source: https://huggingface.co/google-bert/bert-base-uncased/resolve/86b5e0934494bd15c9632b12f734a8a67f723594
    download_mb: 441
    files:
      - {path: model.safetensors, sha256: 68d45e234eb4a928074dfd868cead0219ab85354cc53d20e772753c6bb9169d3}
      - {path: config.json, sha256: 7160e1553ad2ca51d8c1cb066be533db31826e12d173824c1bb0cb1a4f187d20}
      - {path: tokenizer.json, sha256: ce64fce797c24f68df90b40a3f74f579b336a493db14bd583fd520ea0d8c9a98}

  ljspeech:
    job: voice
    licence: MIT, from public-domain recordings
    source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/ljspeech/medium
    download_mb: 64
    entry: en_US-ljspeech-medium.onnx
    files:
      - {path: en_US-ljspeech-medium.onnx, sha256: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22}
      - {path: en_US-ljspeech-medium.onnx.json, sha256: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860}

  john:
    job: voice
    licence: MIT, from public-domain recordings
    source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/john/medium
    download_mb: 64
    entry: en_US-john-medium.onnx
    files:
      - {path: en_US-john-medium.onnx, sha256: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988}
      - {path: en_US-john-medium.onnx.json, sha256: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a}

  kristin:
    job: voice
    licence: MIT, from public-domain recordings
    source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/kristin/medium
    download_mb: 64
    entry: en_US-kristin-medium.onnx
    files:
      - {path: en_US-kristin-medium.onnx, sha256: 5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4}
      - {path: en_US-kristin-medium.onnx.json, sha256: 5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c}

  norman:
    job: voice
    licence: MIT, from public-domain recordings
    source: https://huggingface.co/rhasspy/piper-voices/resolve/787e2bde51f316fdd6727dbe37b765f37c766413/en/en_US/norman/medium
    download_mb: 64
    entry: en_US-norman-medium.onnx
    files:
      - {path: en_US-norman-medium.onnx, sha256: b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71}
      - {path: en_US-norman-medium.onnx.json, sha256: 6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d}
