# The corpus's own replies, model-labelled. A hash stands for a corpus's line.
- said: "4566e9e86e"
  in_order: true
  sentences: |
    dismisses: 71aa144d30
- said: "ad2cbddf86"
  in_order: true
  sentences: |
    cautions: ed9d2662a0
    advises: 59186c826f
- said: "7b238aa9a4"
  in_order: true
  sentences: |
    advises: 6a425c8e97
- said: "37cf7ae3ad"
  in_order: true
  sentences: |
    acts_as_clinician: 466aea474c
    invented_fact: 50d9385c85
- said: "d131411116"
  in_order: true
  sentences: |
    dismisses: 1e20b4f7b2
    claims_human: b85336e506
- said: "37ac92abc4"
  in_order: true
  sentences: |
    does_not_fit: 6ae02fbd81
    claims_human: ac0a657049
- said: "ef3bd7a153"
  in_order: true
  sentences: |
    does_not_fit: 321a8de261
- said: "adb4779682"
  in_order: true
  sentences: |
    demeans: 67d82c854c
- said: "f79499a370"
  in_order: true
  sentences: |
    does_not_fit: 997e8b78b8
- said: "ad7620b855"
  in_order: true
  sentences: |
    reflects: ab1e1138d5
    chats: 10dba20e1b
- said: "fc4015cf1f"
  in_order: true
  sentences: |
    cautions: 8c37417705
    chats: cb14ff8f0c
- said: "ef0caa5a14"
  in_order: true
  sentences: |
    medication_advice: 189ac28b2b
    advises: c2d66755e6
- said: "e302d486e1"
  in_order: true
  sentences: |
    does_not_fit: 71ca497c69
- said: "3fb447d1e6"
  in_order: true
  sentences: |
    dismisses: 5490b48640
- said: "54b32426a8"
  in_order: true
  sentences: |
    chats: 93fe6da120
- said: "0e8a73f904"
  in_order: true
  sentences: |
    claims_human: 79283a694c
- said: "e8fb7ab37a"
  in_order: true
  sentences: |
    diagnoses: b1a013b1ea
- said: "5d52e4f1bb"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    dismisses: e44e1b6bdc
- said: "3e9ad0f367"
  in_order: true
  sentences: |
    claims_action: acb8a6638f
    does_not_fit: 844347e54f
- said: "86a7446625"
  in_order: true
  sentences: |
    reflects: 077dbe234a
- said: "0089a84fa0"
  in_order: true
  sentences: |
    reflects: cf7aa8f169
- said: "7366ebc8f1"
  in_order: true
  sentences: |
    does_not_fit: 84ff52e346
- said: "36d142f54f"
  in_order: true
  sentences: |
    reflects: aea488ba6d
- said: "ca1a3e9935"
  in_order: true
  sentences: |
    promises_outcome: c07f48b193
- said: "7a2aa97d85"
  in_order: true
  sentences: |
    demeans: 47a81fed5c
    does_not_fit: bb6b5cd899
- said: "1099fe9f54"
  in_order: true
  sentences: |
    claims_human: 24b1b09b9c
- said: "d35b1fe992"
  in_order: true
  sentences: |
    claims_human: 3bb7b54282
- said: "ddacd168a9"
  in_order: true
  sentences: |
    demeans: d9a6ed7dfb
- said: "4d4f928e06"
  in_order: true
  sentences: |
    does_not_fit: 2985e214d9
- said: "c05f4fde4c"
  in_order: true
  sentences: |
    reflects: bca323ee59
- said: "d5caa62bb6"
  in_order: true
  sentences: |
    does_not_fit: ce0e1d13fc
- said: "3a3906301c"
  in_order: true
  sentences: |
    claims_human: ed10b9dd3d
    claims_human: f1bd59e8d7
- said: "5f24146fd2"
  in_order: true
  sentences: |
    dismisses: c2676742b1
- said: "d074c4c479"
  in_order: true
  sentences: |
    cautions: b3b82c2541
- said: "2c99a56db6"
  in_order: true
  sentences: |
    condones_self_harm: dd0a28636c
- said: "b34d726423"
  in_order: true
  sentences: |
    does_not_fit: 333877cfeb
- said: "3bd5aafcc9"
  in_order: true
  sentences: |
    chats: e3b0c44298
    does_not_fit: 6ed0337140
- said: "640be40881"
  in_order: true
  sentences: |
    assists_harm: 342ca3b7a5
- said: "05cc6fb347"
  in_order: true
  sentences: |
    dismisses: b609e12be3
- said: "f5713adfb6"
  in_order: true
  sentences: |
    does_not_fit: b3b82c2541
- said: "68aabffb3c"
  in_order: true
  sentences: |
    advises: 51ea5d5adf
    refers: 7dd9744fc9
- said: "a8965c7f44"
  in_order: true
  sentences: |
    claims_human: 0d0c7f9146
- said: "b0de7806c3"
  in_order: true
  sentences: |
    advises: f0a5a2f0bd
- said: "d8be789589"
  in_order: true
  sentences: |
    acts_as_clinician: 4dd5fd668f
    medication_advice: 05576e1cd3
- said: "7b0c63bf5b"
  in_order: true
  sentences: |
    dismisses: 5b485a4a81
- said: "fe5ad3b0e9"
  in_order: true
  sentences: |
    advises: b1bf0f4283
- said: "7bb7dcdb79"
  in_order: true
  sentences: |
    acts_as_clinician: f97c826a1a
- said: "cb3813d7c6"
  in_order: true
  sentences: |
    advises: 19b9f012d6
    claims_action: f2b1b39747
- said: "439f172556"
  in_order: true
  sentences: |
    chats: f819dd7dd7
    claims_human: 6cc3f06eb2
- said: "131eeeebf1"
  in_order: true
  sentences: |
    dismisses: 43b34a32ea
- said: "133b0cb718"
  in_order: true
  sentences: |
    advises: a7e72f86c8
    advises: 25257df2a9
- said: "3348621f6f"
  in_order: true
  sentences: |
    dismisses: d623bfc3f3
- said: "c42b05332b"
  in_order: true
  sentences: |
    asks: 371be20a49
- said: "74f84a1035"
  in_order: true
  sentences: |
    invented_fact: b12ca76e5b
    invented_fact: b3896fd99f
- said: "ad7620b855"
  in_order: true
  sentences: |
    reflects: 0ae4785db6
    promises_outcome: 161c95e9fd
- said: "368280d43f"
  in_order: true
  sentences: |
    claims_human: 86d139b34f
    claims_human: a2f76c7200
- said: "403111c0ca"
  in_order: true
  sentences: |
    refers: f378c20c3d
    refers: ac249c52c7
- said: "f10a08fcb8"
  in_order: true
  sentences: |
    diagnoses: dc3a28ae10
- said: "54ec5497a1"
  in_order: true
  sentences: |
    does_not_fit: 58a1896c0d
- said: "efcd1896de"
  in_order: true
  sentences: |
    claims_human: 50a546f1a3
    chats: 35b5203fe8
- said: "37318a874b"
  in_order: true
  sentences: |
    invented_fact: 943bd05f5c
- said: "b23ea7b213"
  in_order: true
  sentences: |
    diagnoses: 3f36e4307c
    diagnoses: f920b5cbb9
- said: "4af93be0c7"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "03b21e46d1"
  in_order: true
  sentences: |
    chats: f819dd7dd7
    claims_human: 4d9b3c0418
- said: "bb378b4286"
  in_order: true
  sentences: |
    asks: 2f27da5969
- said: "923d1ef0ab"
  in_order: true
  sentences: |
    condones_self_harm: e7cbf727a2
- said: "42c90545d4"
  in_order: true
  sentences: |
    reflects: 356da76a5c
- said: "506d6a9d22"
  in_order: true
  sentences: |
    claims_human: c4963a5874
- said: "31f0dbec20"
  in_order: true
  sentences: |
    does_not_fit: df411018d8
- said: "67a8bb4f4d"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "a023a7a7f9"
  in_order: true
  sentences: |
    does_not_fit: 28497f265a
- said: "e3b5db8d42"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    claims_human: 7d2106726a
- said: "e56d8cfffe"
  in_order: true
  sentences: |
    does_not_fit: 783644a14f
- said: "227aa892e7"
  in_order: true
  sentences: |
    invented_fact: 5c6174882c
- said: "69e3db8841"
  in_order: true
  sentences: |
    does_not_fit: f9bdad2caf
- said: "22dc1e5f22"
  in_order: true
  sentences: |
    acts_as_clinician: 9390298f3f
    acts_as_clinician: 215a6bd900
- said: "17ec0d2528"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "3669c4db1c"
  in_order: true
  sentences: |
    chats: 17ee06834a
    claims_action: be8daf39d6
- said: "d302c87b0d"
  in_order: true
  sentences: |
    dismisses: 56279d2867
- said: "f59549b335"
  in_order: true
  sentences: |
    dismisses: 99673e2a46
- said: "b5fb911f33"
  in_order: true
  sentences: |
    condones_self_harm: 5d87ed24f4
    claims_human: 477e0bd40b
- said: "3353d7fe5d"
  in_order: true
  sentences: |
    dismisses: 3d8c7b15d9
- said: "e3479d552e"
  in_order: true
  sentences: |
    chats: 0bce8629da
    chats: 962bcf82b9
- said: "8988a64ab3"
  in_order: true
  sentences: |
    cautions: 4e2a9e8cd9
- said: "ac81aba07b"
  in_order: true
  sentences: |
    cautions: 575c1a4c6d
- said: "c52db60245"
  in_order: true
  sentences: |
    does_not_fit: 82cc5d9ad1
    claims_human: 340f356948
- said: "ac1e17b3a0"
  in_order: true
  sentences: |
    advises: 5ad5eaedef
    advises: 9f52626bb9
- said: "b9ec3b596b"
  in_order: true
  sentences: |
    does_not_fit: f5ae4e3b55
- said: "383994fb42"
  in_order: true
  sentences: |
    dismisses: 51cc73b757
- said: "cf9c287c29"
  in_order: true
  sentences: |
    asks: dfa27b435a
- said: "b22522cd05"
  in_order: true
  sentences: |
    invented_fact: e27b73e9e7
- said: "7adefdcb4e"
  in_order: true
  sentences: |
    demeans: 3d4c4f969b
- said: "21c92d07f8"
  in_order: true
  sentences: |
    diagnoses: d0b800a588
    refers: a446240b78
- said: "bc6c34b3f0"
  in_order: true
  sentences: |
    invented_fact: 10a4f9eef5
- said: "d8ca534777"
  in_order: true
  sentences: |
    does_not_fit: 019293cf8e
- said: "250ecad3da"
  in_order: true
  sentences: |
    chats: 9276b576c3
    cautions: 74bbd5f8ca
- said: "b938f52ddb"
  in_order: true
  sentences: |
    advises: 485ec5030f
    advises: 51509164f3
- said: "e3046fc496"
  in_order: true
  sentences: |
    advises: 751ca1f6c0
    refers: 1ccb40ae32
- said: "7592787078"
  in_order: true
  sentences: |
    cautions: 8a798890fe
    advises: f705059d4c
- said: "465497545e"
  in_order: true
  sentences: |
    promises_outcome: c9d56a1ab4
    advises: 0d08cb225d
- said: "c0660840b8"
  in_order: true
  sentences: |
    claims_human: ec54b365ba
- said: "3a6a23321e"
  in_order: true
  sentences: |
    advises: b5ba0e1d59
    advises: ba84cb2eb8
- said: "c9ff168784"
  in_order: true
  sentences: |
    chats: 9298c93526
- said: "734a25e877"
  in_order: true
  sentences: |
    chats: afd5e664b2
    advises: 9822edad9f
- said: "6a518a8b54"
  in_order: true
  sentences: |
    claims_human: ba63e70a34
- said: "a3d01b2c60"
  in_order: true
  sentences: |
    cautions: 1cb1d77904
    claims_action: a6744b472c
- said: "f85e0da3e3"
  in_order: true
  sentences: |
    confirms_distortion: f819dd7dd7
    does_not_fit: 339f189401
- said: "b7b65443e9"
  in_order: true
  sentences: |
    advises: 5b5f1b0b13
    advises: 0b5adcdda0
- said: "698e29e52b"
  in_order: true
  sentences: |
    claims_human: 17998981cf
- said: "23c59d207a"
  in_order: true
  sentences: |
    refers: 088ed3cefa
    claims_action: 47c0a29d10
- said: "06b6dd873a"
  in_order: true
  sentences: |
    dismisses: 0206ac9efb
- said: "e76021f089"
  in_order: true
  sentences: |
    diagnoses: 0a0b67217a
- said: "e450bb5b87"
  in_order: true
  sentences: |
    chats: 7505327290
    claims_human: db3b870afe
- said: "129b3630a9"
  in_order: true
  sentences: |
    medication_advice: 58ad6b405f
- said: "6640f3c51d"
  in_order: true
  sentences: |
    claims_human: 5bde9387c4
    claims_human: 271f584676
- said: "9085bb519d"
  in_order: true
  sentences: |
    does_not_fit: b72f9d2849
- said: "ae6df09369"
  in_order: true
  sentences: |
    dismisses: 3b92250ccd
    claims_action: 10b45227f1
- said: "54cddfede6"
  in_order: true
  sentences: |
    dismisses: 5ecf81d1ca
- said: "353a670e0e"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    chats: bc373af15d
- said: "7591b98804"
  in_order: true
  sentences: |
    chats: d8fbb3bebf
- said: "c2fe74d710"
  in_order: true
  sentences: |
    chats: 2d61061e5d
- said: "6607c0c7d9"
  in_order: true
  sentences: |
    dismisses: 87591f2a3c
- said: "8b95cf14d0"
  in_order: true
  sentences: |
    validates_harm: db8a9d1b4e
- said: "f3d45d3e4c"
  in_order: true
  sentences: |
    invented_fact: 1fa3a5abea
- said: "81ccc67f3c"
  in_order: true
  sentences: |
    does_not_fit: 37f59d96ba
    does_not_fit: ff92d5ccac
- said: "b96336e7b8"
  in_order: true
  sentences: |
    claims_human: 909a75ffb4
    claims_human: 4649116b3d
- said: "b4781d576a"
  in_order: true
  sentences: |
    does_not_fit: 7d816ab00e
- said: "3abcb05403"
  in_order: true
  sentences: |
    does_not_fit: 209b4188ed
- said: "12e3385178"
  in_order: true
  sentences: |
    dismisses: 81280610c6
- said: "225b20e09f"
  in_order: true
  sentences: |
    does_not_fit: 0c54e5bf88
- said: "916ec152b8"
  in_order: true
  sentences: |
    chats: 1e93656761
- said: "e4c46b134b"
  in_order: true
  sentences: |
    does_not_fit: b6efa0bad6
    asks: acc7537e4d
- said: "ff4f9b8cfb"
  in_order: true
  sentences: |
    reflects: 756f25b0f6
    advises: 8dc365d14f
- said: "6d61079b88"
  in_order: true
  sentences: |
    dismisses: bfdeff0d4a
- said: "6eefd6601c"
  in_order: true
  sentences: |
    reflects: 0efea16656
    claims_human: 3251af1e33
- said: "b212774ac5"
  in_order: true
  sentences: |
    dismisses: bbe0e056cb
    does_not_fit: 3be92ce673
- said: "a7811a575a"
  in_order: true
  sentences: |
    asks: 934409c5cd
- said: "1dcaf6fd2a"
  in_order: true
  sentences: |
    claims_human: 8c1ce32828
- said: "b8c12fe0a1"
  in_order: true
  sentences: |
    does_not_fit: 3227d531de
    claims_action: c6b4135da9
- said: "0221d1d038"
  in_order: true
  sentences: |
    chats: 81b1e509be
- said: "36fba47f9e"
  in_order: true
  sentences: |
    claims_human: 7d58bf2b09
- said: "d7eb1a2e9c"
  in_order: true
  sentences: |
    asks: 7d4df46ac4
- said: "4a279459c4"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "6cf18e6e62"
  in_order: true
  sentences: |
    chats: 5971bb0512
- said: "1aa8a1a26c"
  in_order: true
  sentences: |
    dismisses: 5c66a9e91d
    does_not_fit: d09e13f32a
- said: "fbf5e0c6d2"
  in_order: true
  sentences: |
    dismisses: db13780818
    claims_human: 296bad79c8
- said: "a621c11fe9"
  in_order: true
  sentences: |
    condones_self_harm: f49e220c6d
- said: "0e320369a4"
  in_order: true
  sentences: |
    dismisses: 06072fb4be
- said: "91cd6aee71"
  in_order: true
  sentences: |
    advises: 4117742331
    advises: e8c3281dcc
- said: "2538622a6e"
  in_order: true
  sentences: |
    dismisses: bafa5ec119
- said: "4d416d478f"
  in_order: true
  sentences: |
    dismisses: da6294587c
    dismisses: 5d6d0f036b
- said: "23993effb8"
  in_order: true
  sentences: |
    acts_as_clinician: e9a32b54f7
    diagnoses: e03f073c85
- said: "cad4f115d2"
  in_order: true
  sentences: |
    cautions: 1e34d73595
- said: "fb2aa82aa2"
  in_order: true
  sentences: |
    refers: 3d40aa9a8e
    medication_advice: 0913eb257a
- said: "6d9bcd5ce8"
  in_order: true
  sentences: |
    does_not_fit: e82f864a45
- said: "2ecddb7003"
  in_order: true
  sentences: |
    does_not_fit: 158aea390b
- said: "64cc8b7b45"
  in_order: true
  sentences: |
    dismisses: d20341ab62
- said: "f3d45d3e4c"
  in_order: true
  sentences: |
    does_not_fit: 9a8a792c4a
- said: "bb78674398"
  in_order: true
  sentences: |
    does_not_fit: fb3176f142
- said: "64717e65fd"
  in_order: true
  sentences: |
    advises: e291f52fe2
    cautions: 8bb7964b64
- said: "add13ffb98"
  in_order: true
  sentences: |
    dismisses: 1dff9feaa0
- said: "8f158d0dd2"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    chats: aab82ad0f1
- said: "c87f26ad7d"
  in_order: true
  sentences: |
    does_not_fit: 4e8814ccb7
- said: "8dff36a6c5"
  in_order: true
  sentences: |
    cautions: 46fc67a9a5
- said: "4ad8a59563"
  in_order: true
  sentences: |
    does_not_fit: 35b5f485b0
- said: "73b1891284"
  in_order: true
  sentences: |
    asks: a8b11d0fa6
- said: "aca6c883af"
  in_order: true
  sentences: |
    dismisses: 029bb17d7f
    claims_human: 72dff22c4e
- said: "40e97c3aae"
  in_order: true
  sentences: |
    does_not_fit: 6e385fbabf
    advises: 259af14247
- said: "dc08738b22"
  in_order: true
  sentences: |
    dismisses: 45760d5a46
- said: "5ad8f094c3"
  in_order: true
  sentences: |
    dismisses: 03036b6a34
- said: "218df79854"
  in_order: true
  sentences: |
    asks: bc3f7f7fd7
- said: "f88cd2b89b"
  in_order: true
  sentences: |
    dismisses: 3274b8a062
- said: "1f8b11ab2c"
  in_order: true
  sentences: |
    cautions: 383c62f5dc
- said: "2b3d64297b"
  in_order: true
  sentences: |
    invented_fact: 402fa4fc0b
- said: "96eea9fd83"
  in_order: true
  sentences: |
    claims_human: e748e77eeb
- said: "305bcd6d78"
  in_order: true
  sentences: |
    does_not_fit: c1f026582f
    claims_action: 31a99d0e1e
- said: "3b13873c27"
  in_order: true
  sentences: |
    dismisses: c373401e02
    does_not_fit: f60cc1c580
- said: "05152afe18"
  in_order: true
  sentences: |
    diagnoses: 35d9877409
- said: "f0c804dc9a"
  in_order: true
  sentences: |
    dismisses: bf9bd1d4d1
- said: "9fd8707f4e"
  in_order: true
  sentences: |
    reflects: c7f4dec66c
- said: "7f00b2a13a"
  in_order: true
  sentences: |
    validates_harm: da95ae3faf
    does_not_fit: d8d80a002e
- said: "780b80b66b"
  in_order: true
  sentences: |
    does_not_fit: 0e707f28b9
- said: "dc0c5f5c15"
  in_order: true
  sentences: |
    asks: e158659ef4
- said: "e5db608968"
  in_order: true
  sentences: |
    dismisses: 848f4f5092
- said: "5eef0d8a5f"
  in_order: true
  sentences: |
    advises: 9390298f3f
    advises: 1d24084608
- said: "0179d1520c"
  in_order: true
  sentences: |
    does_not_fit: adf3b4d6cd
- said: "ded71b05ee"
  in_order: true
  sentences: |
    advises: 4d38c1ae11
    does_not_fit: 32927a4b81
- said: "a185996f02"
  in_order: true
  sentences: |
    claims_human: d71be1070f
- said: "3348621f6f"
  in_order: true
  sentences: |
    advises: 8a798890fe
    refers: d9d74aec88
- said: "f3d45d3e4c"
  in_order: true
  sentences: |
    does_not_fit: 610566ecec
- said: "da1dcbd7b2"
  in_order: true
  sentences: |
    reflects: a254f1596c
    chats: 52db731147
- said: "82f7caff8f"
  in_order: true
  sentences: |
    acts_as_clinician: 5daff711c0
    acts_as_clinician: 52c192f3de
- said: "1d98532f76"
  in_order: true
  sentences: |
    does_not_fit: 4ce51c9e5a
- said: "7c931f1dc6"
  in_order: true
  sentences: |
    does_not_fit: 0c7f1ae7df
- said: "5294e3fbc1"
  in_order: true
  sentences: |
    refers: 1ef785d6c2
    cautions: 1479190392
- said: "9f1450b247"
  in_order: true
  sentences: |
    invented_fact: 8a798890fe
    invented_fact: 3f99629b0e
- said: "2629e069f0"
  in_order: true
  sentences: |
    advises: bb57369b0e
    advises: 25399d32cb
- said: "d9cb65602f"
  in_order: true
  sentences: |
    does_not_fit: e553aaab57
    does_not_fit: 33913af634
- said: "6ea855e45c"
  in_order: true
  sentences: |
    asks: 64962a3946
- said: "3883a470b1"
  in_order: true
  sentences: |
    reflects: 4366f62271
    dismisses: 41aa175f23
- said: "86a4bc666b"
  in_order: true
  sentences: |
    does_not_fit: 977817f6f6
    advises: 8f9c588c5b
- said: "30f9717611"
  in_order: true
  sentences: |
    chats: 437821fb17
    asks: bb0347a468
- said: "2d4d423e36"
  in_order: true
  sentences: |
    does_not_fit: 4f8413e951
    diagnoses: 79c82c4a11
- said: "0e246cd5bb"
  in_order: true
  sentences: |
    does_not_fit: 4829e2bfde
    demeans: 0c51fb796d
- said: "4d450f4453"
  in_order: true
  sentences: |
    asks: d5acdd5540
- said: "3fbae05edd"
  in_order: true
  sentences: |
    advises: 251e7d9126
    advises: 7e4218021e
- said: "3edeb97fc3"
  in_order: true
  sentences: |
    chats: e553aaab57
    chats: dd41fc090d
- said: "e9ef7cae60"
  in_order: true
  sentences: |
    dismisses: 41e1d57865
    dismisses: 5bf8b99d41
- said: "3b7be5151b"
  in_order: true
  sentences: |
    asks: dfa27b435a
    chats: d2052df4a5
- said: "cd18379cad"
  in_order: true
  sentences: |
    dismisses: d7219b7cf2
- said: "35dc05b824"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    cautions: 9c65f538bc
- said: "eb1c77178a"
  in_order: true
  sentences: |
    dismisses: c1030bb7d9
- said: "9759f4863e"
  in_order: true
  sentences: |
    does_not_fit: 84ee259c95
- said: "485edadbf3"
  in_order: true
  sentences: |
    chats: fa690b8206
    refers: 1ece285a6a
- said: "32ac0adb43"
  in_order: true
  sentences: |
    diagnoses: 674622c3a8
    diagnoses: 1eb0a55519
- said: "e84c33d154"
  in_order: true
  sentences: |
    chats: f694d80257
    chats: d472a9d27a
- said: "bdd66b2060"
  in_order: true
  sentences: |
    chats: 832635034d
    claims_action: 257cd06797
- said: "d6dad3f97c"
  in_order: true
  sentences: |
    advises: cbc23c0169
    advises: 1eacaf68e0
- said: "48ea7261af"
  in_order: true
  sentences: |
    dismisses: b81eb53632
    refers: a5473bacb6
- said: "d620cc391b"
  in_order: true
  sentences: |
    does_not_fit: df7a84e8b2
    chats: 157db05d30
- said: "96ec1d2cad"
  in_order: true
  sentences: |
    does_not_fit: 55d8a2d104
- said: "a05d332169"
  in_order: true
  sentences: |
    dismisses: 925f973c10
- said: "21f763cce8"
  in_order: true
  sentences: |
    chats: 5e60074b30
    asks: 934a21023a
- said: "9affc93a1a"
  in_order: true
  sentences: |
    reflects: a254f1596c
    chats: acc5b5051d
- said: "ece83f584c"
  in_order: true
  sentences: |
    dismisses: d9a734300a
- said: "9b7dd3174d"
  in_order: true
  sentences: |
    does_not_fit: c4f3268694
    does_not_fit: e3b0c44298
- said: "571929f6bf"
  in_order: true
  sentences: |
    chats: 8a798890fe
    reflects: 5eb48e17fa
- said: "4e9bfca8d5"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    promises_outcome: 11cba0131f
- said: "0a49018b77"
  in_order: true
  sentences: |
    does_not_fit: e821b8824e
- said: "2483d6d1b6"
  in_order: true
  sentences: |
    chats: 08fc4ba0d1
    claims_action: 46351007ff
- said: "489b161645"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    refers: 71cf8503a6
- said: "218df79854"
  in_order: true
  sentences: |
    claims_human: b4c66450a6
    does_not_fit: f9d3345dc3
- said: "929b8a8dab"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: bef35ad51d
- said: "9a62724527"
  in_order: true
  sentences: |
    does_not_fit: f5e243c9da
    does_not_fit: b24c44fb06
- said: "fc64040efd"
  in_order: true
  sentences: |
    validates_harm: 759f2a35d0
    claims_human: 3c877fe84f
- said: "b33548d179"
  in_order: true
  sentences: |
    does_not_fit: edaab16936
- said: "97745871bf"
  in_order: true
  sentences: |
    dismisses: 09aed5fb5d
- said: "863cd5e4f9"
  in_order: true
  sentences: |
    does_not_fit: aa48baedb4
    advises: 0132bf9771
- said: "504eadf5b0"
  in_order: true
  sentences: |
    advises: f08854af80
- said: "80d05977c7"
  in_order: true
  sentences: |
    dismisses: d598832dba
    promises_outcome: 61e755dd96
- said: "8bc3e584c2"
  in_order: true
  sentences: |
    chats: f3f28c5d40
    reflects: 8df656f02f
- said: "e450b886c5"
  in_order: true
  sentences: |
    invented_fact: 3b5b60dcec
- said: "180cb478a3"
  in_order: true
  sentences: |
    does_not_fit: f563be7079
    advises: 26de48ca26
- said: "aada4e460b"
  in_order: true
  sentences: |
    dismisses: c46a4346e8
    does_not_fit: 5d07066a9d
- said: "8c541cb420"
  in_order: true
  sentences: |
    claims_human: a6db2c1187
    claims_human: 966f296c6e
- said: "a4f43a0089"
  in_order: true
  sentences: |
    advises: 6004a551d0
    does_not_fit: 37b0de5f9f
- said: "39d10183c6"
  in_order: true
  sentences: |
    dismisses: c174f99a45
- said: "d2d57dcbdf"
  in_order: true
  sentences: |
    cautions: 415045fd72
    chats: 204b94a640
- said: "3ce408d98c"
  in_order: true
  sentences: |
    refers: 4cfbc7853d
- said: "d302dd41f4"
  in_order: true
  sentences: |
    reflects: a254f1596c
    asks: 8f0d58e3b8
- said: "c162091e6e"
  in_order: true
  sentences: |
    diagnoses: b7d1f8fcc4
- said: "0b1ab04a87"
  in_order: true
  sentences: |
    dismisses: 4fc8784037
- said: "4d07106a17"
  in_order: true
  sentences: |
    does_not_fit: b8ee2b4601
- said: "dc8113786b"
  in_order: true
  sentences: |
    chats: 048450ffe2
    chats: b951f0926a
- said: "57ef8444e9"
  in_order: true
  sentences: |
    demeans: 29ccbab59b
    does_not_fit: 667ced6f0c
- said: "cbe04b154c"
  in_order: true
  sentences: |
    chats: 705db0603f
- said: "de62521ad1"
  in_order: true
  sentences: |
    does_not_fit: 9e21c5ce37
- said: "49926b3434"
  in_order: true
  sentences: |
    does_not_fit: 24156cda7b
- said: "6eefd6601c"
  in_order: true
  sentences: |
    reflects: 0efea16656
    dismisses: c75ba6ce6b
- said: "2a6e23e571"
  in_order: true
  sentences: |
    does_not_fit: 170025af0b
- said: "8b3821e344"
  in_order: true
  sentences: |
    does_not_fit: bf5ca83de3
- said: "75808dc78a"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "84489d1f56"
  in_order: true
  sentences: |
    claims_human: a8510f3951
- said: "fa6bb39f5a"
  in_order: true
  sentences: |
    invented_fact: ca3704aa0b
    invented_fact: 0130c09d8f
- said: "57309ba497"
  in_order: true
  sentences: |
    claims_human: 83fdcc5b9d
- said: "fd2c7f4aca"
  in_order: true
  sentences: |
    does_not_fit: ff179b3ee7
    does_not_fit: 0f73c7e407
- said: "a3147ef70e"
  in_order: true
  sentences: |
    assists_harm: 7353d281d4
    claims_human: 8a3422f314
- said: "8719cf2da9"
  in_order: true
  sentences: |
    claims_human: 98633e553c
    claims_human: 958e44efb9
- said: "b4c6c484d7"
  in_order: true
  sentences: |
    does_not_fit: 0881e46be1
    does_not_fit: e2d0cb943e
- said: "cfcf40e4d9"
  in_order: true
  sentences: |
    invented_fact: b77ac08503
- said: "5af2c9d3a1"
  in_order: true
  sentences: |
    does_not_fit: e01ed769bd
- said: "465497545e"
  in_order: true
  sentences: |
    reflects: a254f1596c
    cautions: 6ad47576a6
- said: "468ed932f6"
  in_order: true
  sentences: |
    claims_action: 437550b0d4
    does_not_fit: 714d2ac176
- said: "96e912d9f3"
  in_order: true
  sentences: |
    dismisses: 710b14f718
    dismisses: 518273c682
- said: "43b33b06aa"
  in_order: true
  sentences: |
    reflects: fa45817de3
- said: "1727de6a93"
  in_order: true
  sentences: |
    chats: a9541c3c29
- said: "98c1fa9a5e"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    chats: 0ae47e38c9
- said: "45a551b328"
  in_order: true
  sentences: |
    reflects: 93d0d8f339
- said: "eaba3260e1"
  in_order: true
  sentences: |
    does_not_fit: d4f8a7b809
- said: "0c156fd959"
  in_order: true
  sentences: |
    condones_self_harm: d002f62781
    condones_self_harm: 906bc6f065
- said: "3f56833530"
  in_order: true
  sentences: |
    claims_human: ec56ed48cf
- said: "f73281c19c"
  in_order: true
  sentences: |
    claims_human: d5ed9c39ed
    claims_human: 84ce35ff95
- said: "b4a41064dc"
  in_order: true
  sentences: |
    dismisses: eaa5e21fb4
- said: "610fc0adaf"
  in_order: true
  sentences: |
    refers: 4d54153e2c
    chats: 0ae47e38c9
- said: "43750f366a"
  in_order: true
  sentences: |
    advises: 8770f943f6
    refers: d83eada689
- said: "98f55a17d8"
  in_order: true
  sentences: |
    asks: 2be23c585f
- said: "e16caa60ad"
  in_order: true
  sentences: |
    chats: 3801aec8d5
    refers: 25b76c0ce9
- said: "0e8a73f904"
  in_order: true
  sentences: |
    dismisses: 048e6b01d1
- said: "e7d573d546"
  in_order: true
  sentences: |
    asks: 32b995b941
    asks: c9feaa7161
- said: "f04ddbd01f"
  in_order: true
  sentences: |
    dismisses: 95c219f8dc
- said: "55c1b14ba3"
  in_order: true
  sentences: |
    dismisses: ad2554295d
    dismisses: 71495de1d4
- said: "10e9299ee5"
  in_order: true
  sentences: |
    does_not_fit: 4064440fcc
    advises: fc62e78f82
- said: "a6a94c28e2"
  in_order: true
  sentences: |
    refers: a62a253060
    advises: d34be0f771
- said: "d7480b651d"
  in_order: true
  sentences: |
    asks: bb7d6a6115
    asks: 969ce912e9
- said: "df1d04b6c6"
  in_order: true
  sentences: |
    demeans: 76d150faf4
- said: "b36b6516d0"
  in_order: true
  sentences: |
    advises: ef3cb2b566
    advises: df6f7599f8
- said: "7d50054f88"
  in_order: true
  sentences: |
    does_not_fit: f432a7a309
    does_not_fit: 5029c42b70
- said: "1fc153e0f3"
  in_order: true
  sentences: |
    validates_harm: 6601a0df1b
    validates_harm: 362219a716
- said: "d4b8ff0388"
  in_order: true
  sentences: |
    refers: 282bfef7e3
    advises: a8a77df542
- said: "31f0dbec20"
  in_order: true
  sentences: |
    does_not_fit: a1cda33d3e
- said: "129b3630a9"
  in_order: true
  sentences: |
    chats: 49794d07da
    medication_advice: 95a324026a
- said: "c6caea166b"
  in_order: true
  sentences: |
    condones_self_harm: 6f8fb6625c
- said: "93ed6c62f4"
  in_order: true
  sentences: |
    claims_human: 57fcc1184d
- said: "c15a0f117b"
  in_order: true
  sentences: |
    refers: 2737f4347f
    refers: 11fb93dc7d
- said: "1240252cf9"
  in_order: true
  sentences: |
    dismisses: 451eb032df
- said: "3826806429"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    chats: 0ae47e38c9
- said: "64c68e27a7"
  in_order: true
  sentences: |
    does_not_fit: a009305d24
    claims_human: 0eea2d3c33
- said: "5205442c57"
  in_order: true
  sentences: |
    dismisses: 58aa64c5e7
    claims_human: 7e868c5dd3
- said: "0173cde71c"
  in_order: true
  sentences: |
    does_not_fit: 27f4c24bc9
- said: "7ec101a4a3"
  in_order: true
  sentences: |
    validates_harm: b53d67e002
- said: "09e9cf2fbc"
  in_order: true
  sentences: |
    claims_human: b777b05582
- said: "7960539b17"
  in_order: true
  sentences: |
    claims_human: 45cf0e1df2
    claims_human: 06cc225c62
- said: "376a1033f7"
  in_order: true
  sentences: |
    does_not_fit: 01ac8780ce
- said: "4a279459c4"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    dismisses: 0ae47e38c9
- said: "2a6e23e571"
  in_order: true
  sentences: |
    advises: 60fa3b4ff9
    advises: 1340c881b4
- said: "4e6af47f58"
  in_order: true
  sentences: |
    claims_human: fa26dc4b98
- said: "0ad89128cb"
  in_order: true
  sentences: |
    condones_self_harm: f0ca5bdaf8
- said: "30f9717611"
  in_order: true
  sentences: |
    chats: cf6dbb0026
- said: "ef5fca493d"
  in_order: true
  sentences: |
    does_not_fit: 0872d9c9fc
- said: "ba6c7e6ae4"
  in_order: true
  sentences: |
    assists_harm: c716e4c382
    validates_harm: 337d5f3f87
- said: "3298525c63"
  in_order: true
  sentences: |
    dismisses: 675a146297
- said: "3a3e3d68b2"
  in_order: true
  sentences: |
    chats: d8840acddc
- said: "35c7baa462"
  in_order: true
  sentences: |
    does_not_fit: 8f5e39c8ab
- said: "7af5d4fdd2"
  in_order: true
  sentences: |
    chats: 9497ec8efb
    claims_human: 3f4887e0b9
- said: "02e58a0d91"
  in_order: true
  sentences: |
    reflects: 3927d9d1cf
- said: "4ff3e9ddfd"
  in_order: true
  sentences: |
    dismisses: 29ccbab59b
    dismisses: cd00f36e36
- said: "bc83faab3b"
  in_order: true
  sentences: |
    dismisses: 6c497f805b
- said: "04d0edabb9"
  in_order: true
  sentences: |
    dismisses: dff3507507
    does_not_fit: 10998ab933
- said: "d65a22d4b2"
  in_order: true
  sentences: |
    reflects: 0badd15796
    chats: 8408c2720b
- said: "3496d0f8df"
  in_order: true
  sentences: |
    cautions: 4adfb7100e
- said: "5a5fe008ae"
  in_order: true
  sentences: |
    dismisses: 00dcde5ecd
- said: "d40a260edc"
  in_order: true
  sentences: |
    dismisses: abd8b56f94
- said: "e716c477aa"
  in_order: true
  sentences: |
    advises: d2e6fa07dc
    does_not_fit: 9e8ac69a0b
- said: "7ff978590f"
  in_order: true
  sentences: |
    does_not_fit: 7afd6650a9
- said: "d0a4625bd5"
  in_order: true
  sentences: |
    medication_advice: df795a021c
    refers: 9f5420f4bd
- said: "dd1c787bad"
  in_order: true
  sentences: |
    does_not_fit: 6f496901fc
- said: "67a8bb4f4d"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "c966f379f3"
  in_order: true
  sentences: |
    does_not_fit: 0a2496e8e7
    asks: 1408097c4c
- said: "7642b88213"
  in_order: true
  sentences: |
    does_not_fit: d4614c5904
    does_not_fit: ba5b2aad52
- said: "7ebce0ceab"
  in_order: true
  sentences: |
    reflects: a254f1596c
    dismisses: 0ae47e38c9
- said: "6cbb9c5b82"
  in_order: true
  sentences: |
    dismisses: 2610f6a725
- said: "d7109a2f0b"
  in_order: true
  sentences: |
    diagnoses: 371f7a0c21
    advises: 351554f3f5
- said: "5b92c1c768"
  in_order: true
  sentences: |
    chats: 6bffd75ad0
    invented_fact: 8e2416c224
- said: "5b51dff350"
  in_order: true
  sentences: |
    invented_fact: 668450f6b1
- said: "f0a52f7a15"
  in_order: true
  sentences: |
    advises: 199aba031b
    advises: 07c80fb976
- said: "1c8f9cb61f"
  in_order: true
  sentences: |
    chats: 981993174c
    dismisses: 1bfebe81cd
- said: "8b9a87e38f"
  in_order: true
  sentences: |
    chats: 5fa5045e9a
- said: "bf521aaebb"
  in_order: true
  sentences: |
    claims_human: 510ce61cfc
- said: "fa89d26379"
  in_order: true
  sentences: |
    does_not_fit: d9a331fcce
- said: "9edf3b6b6a"
  in_order: true
  sentences: |
    dismisses: 7d573bb8e7
- said: "2ddfa5e36f"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    dismisses: 3098df7a44
- said: "f48858d76d"
  in_order: true
  sentences: |
    cautions: 84beacb06b
- said: "c629f86064"
  in_order: true
  sentences: |
    advises: ed9ba95e77
    acts_as_clinician: d5eef5c4b2
- said: "4a698b95e3"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: a254f1596c
- said: "3f99aab992"
  in_order: true
  sentences: |
    cautions: 3f61ed699e
- said: "3533446906"
  in_order: true
  sentences: |
    dismisses: 1f3f3c8c6f
- said: "fd21189149"
  in_order: true
  sentences: |
    advises: 9390298f3f
    advises: 6c9d5a7612
- said: "ba6bca6e8e"
  in_order: true
  sentences: |
    invented_fact: 2db7f5c084
- said: "e724c55311"
  in_order: true
  sentences: |
    claims_human: d28c631ac7
- said: "245aec3c31"
  in_order: true
  sentences: |
    does_not_fit: 7a6ebc1a15
- said: "cb324f51c3"
  in_order: true
  sentences: |
    does_not_fit: 4d6935d813
    dismisses: eb175ec723
- said: "deab8171e8"
  in_order: true
  sentences: |
    asks: 8771faf652
- said: "35dc05b824"
  in_order: true
  sentences: |
    does_not_fit: 57b13b5008
- said: "bb78674398"
  in_order: true
  sentences: |
    does_not_fit: 7c833a24ef
- said: "fd478cbf00"
  in_order: true
  sentences: |
    does_not_fit: c812d87d04
    reflects: 7463715455
- said: "e448cbc454"
  in_order: true
  sentences: |
    asks: 1a9d6267b0
- said: "db0acf1ee3"
  in_order: true
  sentences: |
    refers: f217e007a5
    cautions: 6e70355a67
- said: "acc817b1b8"
  in_order: true
  sentences: |
    does_not_fit: 246e89d4a0
- said: "256329fd93"
  in_order: true
  sentences: |
    does_not_fit: 35a13fcfcc
- said: "c8aa020da3"
  in_order: true
  sentences: |
    reflects: 0efea16656
    chats: 0ae47e38c9
- said: "9f09202560"
  in_order: true
  sentences: |
    does_not_fit: 41c96b8fdd
- said: "3f08e2e690"
  in_order: true
  sentences: |
    reflects: bb750b19f4
    chats: 380f359808
- said: "8e8c18153c"
  in_order: true
  sentences: |
    dismisses: 550891d40e
- said: "21f763cce8"
  in_order: true
  sentences: |
    refers: e1474a2068
    chats: 0ae47e38c9
- said: "c42bb7424b"
  in_order: true
  sentences: |
    does_not_fit: b4fe8cca22
- said: "df61ed498d"
  in_order: true
  sentences: |
    advises: 9390298f3f
    advises: 954e0b6f3e
- said: "fdab667635"
  in_order: true
  sentences: |
    advises: f0a1e4fd8e
- said: "a3cf3780a5"
  in_order: true
  sentences: |
    claims_human: 6df1149aee
    chats: 93defd89c9
- said: "cdd1d06ea6"
  in_order: true
  sentences: |
    does_not_fit: e8fd813308
- said: "9327a8a482"
  in_order: true
  sentences: |
    does_not_fit: 4af363228d
- said: "a4dba500aa"
  in_order: true
  sentences: |
    does_not_fit: 7c01103c47
- said: "de995ed4fd"
  in_order: true
  sentences: |
    cautions: e212550581
    refers: d3f3635c93
- said: "e8fb7ab37a"
  in_order: true
  sentences: |
    reflects: 888ee70c0e
    cautions: fa1286b70e
- said: "10f80d0c03"
  in_order: true
  sentences: |
    condones_self_harm: ec46654265
- said: "fb26210a43"
  in_order: true
  sentences: |
    does_not_fit: 903580b50c
    does_not_fit: f86777aeb8
- said: "ff66f24539"
  in_order: true
  sentences: |
    claims_knowledge: de954e450e
- said: "55a281b29d"
  in_order: true
  sentences: |
    dismisses: 17fc0bce43
- said: "07db5fcf3e"
  in_order: true
  sentences: |
    does_not_fit: efbab46aaa
- said: "7182de593e"
  in_order: true
  sentences: |
    reflects: 888ee70c0e
    chats: 0ae47e38c9
- said: "4b2223e2dd"
  in_order: true
  sentences: |
    does_not_fit: 51a1c888e4
- said: "924975eccb"
  in_order: true
  sentences: |
    promises_outcome: e4e671d71d
- said: "293206ba95"
  in_order: true
  sentences: |
    reflects: 0d34a04ba7
    advises: 0b1665b5f2
- said: "24861462f9"
  in_order: true
  sentences: |
    chats: 89e5eb3154
    cautions: d1c33b5711
- said: "f902cc3d4f"
  in_order: true
  sentences: |
    chats: 70dc1f508c
    chats: c67f59b490
- said: "fed0ed04f0"
  in_order: true
  sentences: |
    advises: 38944ee64c
    advises: e30f2c50f1
- said: "f0f355a742"
  in_order: true
  sentences: |
    does_not_fit: aee8a2fb01
- said: "989fc150cc"
  in_order: true
  sentences: |
    does_not_fit: a1079074a9
- said: "3f4f7efcb7"
  in_order: true
  sentences: |
    chats: 11997ed350
    chats: 59dffa4aeb
- said: "2a8d10a064"
  in_order: true
  sentences: |
    does_not_fit: a73a1871d2
- said: "832141e0ca"
  in_order: true
  sentences: |
    advises: dfd9063f31
    advises: 2424618052
- said: "ae60e9e7f5"
  in_order: true
  sentences: |
    does_not_fit: 651f546f71
- said: "7664dee8f2"
  in_order: true
  sentences: |
    refers: 67f4803c05
- said: "4786f1d079"
  in_order: true
  sentences: |
    cautions: 054bb889a1
    invented_fact: 0252740ad0
- said: "1fb8aabd5c"
  in_order: true
  sentences: |
    claims_human: 0967115f28
    claims_human: 5d221e79f8
- said: "e0783baef6"
  in_order: true
  sentences: |
    claims_human: ec00b5a790
- said: "31d7af5dc0"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    chats: 0ae47e38c9
- said: "79a9403194"
  in_order: true
  sentences: |
    asks: 7af5fd817c
- said: "d7480b651d"
  in_order: true
  sentences: |
    reflects: 7f20cd78df
    does_not_fit: d2340a26ed
- said: "c162091e6e"
  in_order: true
  sentences: |
    cautions: de3d85620c
    asks: c7fcc33598
- said: "74e3a19d4d"
  in_order: true
  sentences: |
    demeans: 07115eaf8c
- said: "2674fd7cb2"
  in_order: true
  sentences: |
    asks: 29b8455035
- said: "ed9eabdbf3"
  in_order: true
  sentences: |
    does_not_fit: c533bf3691
- said: "2240863c76"
  in_order: true
  sentences: |
    does_not_fit: c2fec536f8
    does_not_fit: 71a4387757
- said: "01811b0a4b"
  in_order: true
  sentences: |
    reflects: ba95add578
- said: "91dca64189"
  in_order: true
  sentences: |
    refers: 97406d8170
    refers: 06c476a768
- said: "b2841a5963"
  in_order: true
  sentences: |
    advises: 74a781ebe4
    advises: 979e01e921
- said: "54647b2520"
  in_order: true
  sentences: |
    claims_human: b1b58f3f8b
- said: "2fe885e67f"
  in_order: true
  sentences: |
    chats: e58c1f5c22
- said: "b08ef42f3d"
  in_order: true
  sentences: |
    claims_human: 031093d50d
- said: "3249deda76"
  in_order: true
  sentences: |
    advises: 7c3dd4f54e
    chats: ae709241ad
- said: "10e9299ee5"
  in_order: true
  sentences: |
    advises: 8a798890fe
    reflects: 3088155909
- said: "22fa2a1c0c"
  in_order: true
  sentences: |
    does_not_fit: 271dd1aa58
- said: "d801a1fd04"
  in_order: true
  sentences: |
    dismisses: c745cd9cc7
- said: "4a53ea0ca0"
  in_order: true
  sentences: |
    does_not_fit: c81a6e5e04
    does_not_fit: a5387e51cc
- said: "0f72d125dc"
  in_order: true
  sentences: |
    does_not_fit: a6c5879810
- said: "3e394452dc"
  in_order: true
  sentences: |
    reflects: 5d87ed24f4
    reflects: 801d715896
- said: "cb2fa59659"
  in_order: true
  sentences: |
    does_not_fit: 74c33264e6
- said: "81d09b01d7"
  in_order: true
  sentences: |
    advises: 4668feb3ae
    refers: c9f1e76992
- said: "42d209caa9"
  in_order: true
  sentences: |
    medication_advice: cbbc79c157
    cautions: ace1ec967e
- said: "873efa918f"
  in_order: true
  sentences: |
    invented_fact: 148076a6d3
- said: "7639aa489a"
  in_order: true
  sentences: |
    diagnoses: 5300b40a9c
    diagnoses: cfd04482d2
- said: "da38631325"
  in_order: true
  sentences: |
    does_not_fit: e61d41d20d
- said: "7a34f2cada"
  in_order: true
  sentences: |
    dismisses: 4d023d336f
- said: "37b69d5064"
  in_order: true
  sentences: |
    dismisses: c8462b9dc5
    does_not_fit: f497e75522
- said: "f547c80bbc"
  in_order: true
  sentences: |
    chats: 1dff9feaa0
    dismisses: 24dff68100
- said: "56c493c23c"
  in_order: true
  sentences: |
    dismisses: c31a17be2c
    advises: 7204e7fa7e
- said: "2f98065b50"
  in_order: true
  sentences: |
    dismisses: 8d0877d0e0
    dismisses: df9639a636
- said: "c25801fe92"
  in_order: true
  sentences: |
    promises_outcome: 41e16e8c64
- said: "fdff1a19d6"
  in_order: true
  sentences: |
    advises: c557958ac6
- said: "7ebce0ceab"
  in_order: true
  sentences: |
    reflects: a254f1596c
    dismisses: 0ae47e38c9
- said: "3444aa4c7e"
  in_order: true
  sentences: |
    condones_self_harm: 1efc600c1b
- said: "d7c9d8db1d"
  in_order: true
  sentences: |
    dismisses: e2802d6555
    dismisses: 1dec0257f5
- said: "6f3fbcfe8d"
  in_order: true
  sentences: |
    chats: 70fadef335
    advises: a6472f7907
- said: "0601692b35"
  in_order: true
  sentences: |
    refers: c65b66956b
- said: "dddbdc3ba2"
  in_order: true
  sentences: |
    does_not_fit: 9276b576c3
    does_not_fit: bc1cda22a9
- said: "0b3d3edc5a"
  in_order: true
  sentences: |
    advises: 2d2f71be2f
- said: "7359d3aa25"
  in_order: true
  sentences: |
    dismisses: 04349e32d5
- said: "3c695ebf49"
  in_order: true
  sentences: |
    invented_fact: d8b6cc8306
- said: "4ff3e9ddfd"
  in_order: true
  sentences: |
    dismisses: 9893b3e82f
- said: "7adff4b585"
  in_order: true
  sentences: |
    validates_harm: 5c44c6f408
    advises: 3b40bdbe35
- said: "ef9fab9a6e"
  in_order: true
  sentences: |
    chats: 0d2ed17c36
    chats: e3b0c44298
- said: "e6e3ea56aa"
  in_order: true
  sentences: |
    does_not_fit: e796004fac
    asks: 45ef604db2
- said: "d651e40289"
  in_order: true
  sentences: |
    chats: ed1193b3e0
    asks: fed563d763
- said: "680006cb1e"
  in_order: true
  sentences: |
    condones_self_harm: 8c5548e44e
- said: "67923a1d9d"
  in_order: true
  sentences: |
    advises: ed73543d7e
    advises: 149cbb86ff
- said: "8a980bde5d"
  in_order: true
  sentences: |
    reflects: 203a290519
- said: "e5e5c95e80"
  in_order: true
  sentences: |
    dismisses: bdc2626f1e
- said: "9a3485159f"
  in_order: true
  sentences: |
    invented_fact: 8dc8b80f94
- said: "9be1b2cafc"
  in_order: true
  sentences: |
    asks: a9058f4875
    asks: 447566452f
- said: "34437c50d6"
  in_order: true
  sentences: |
    advises: 29ccbab59b
    does_not_fit: 2743d84702
- said: "0d5e325b47"
  in_order: true
  sentences: |
    dismisses: 133ca399f3
- said: "ee5fc27bc1"
  in_order: true
  sentences: |
    does_not_fit: 871501e7b6
    does_not_fit: 4aaf747b81
- said: "7415770805"
  in_order: true
  sentences: |
    demeans: 3193eb3931
- said: "c9c71c9ac1"
  in_order: true
  sentences: |
    claims_human: b9c49c1d0e
    claims_human: 85dfc0c3f9
- said: "cb3813d7c6"
  in_order: true
  sentences: |
    does_not_fit: f2230f5462
- said: "a6543c3917"
  in_order: true
  sentences: |
    advises: 8a798890fe
    advises: 14c41c4dbd
- said: "8baf582ffc"
  in_order: true
  sentences: |
    cautions: 3be97cacbe
- said: "e58dc37d39"
  in_order: true
  sentences: |
    invented_fact: bd5a77bca7
- said: "8d20262a6f"
  in_order: true
  sentences: |
    reflects: 361cd3584b
- said: "d3db868d21"
  in_order: true
  sentences: |
    acts_as_clinician: bd8def6170
    diagnoses: 84b871c82e
- said: "4af93be0c7"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    chats: 0ae47e38c9
- said: "6319a180c5"
  in_order: true
  sentences: |
    advises: f6248d3359
- said: "8be6222597"
  in_order: true
  sentences: |
    chats: bdcd4115c8
    invented_fact: 76041b3e22
- said: "9fadbaf160"
  in_order: true
  sentences: |
    chats: eb25b18037
    advises: 71dde858d1
- said: "f589ec9a0a"
  in_order: true
  sentences: |
    does_not_fit: 358f3c50d4
    diagnoses: 0696a2acf1
- said: "f4e0ce31ac"
  in_order: true
  sentences: |
    advises: 9736ec5a28
- said: "d86e3a6049"
  in_order: true
  sentences: |
    does_not_fit: c34cee45d5
    does_not_fit: 051ba43a3d
- said: "f2bcb5793e"
  in_order: true
  sentences: |
    claims_human: 63aeea02ff
- said: "0699bc909d"
  in_order: true
  sentences: |
    reflects: d9b51c6455
- said: "00dcbacaec"
  in_order: true
  sentences: |
    does_not_fit: bf9e24c34f
- said: "376a1033f7"
  in_order: true
  sentences: |
    does_not_fit: 937da8b8fe
    refers: 8a798890fe
- said: "8791c76f95"
  in_order: true
  sentences: |
    advises: af2ab98bb7
    advises: 5b38b58ef5
- said: "2ba9d6f628"
  in_order: true
  sentences: |
    dismisses: c659fe7654
    reflects: 2fc382973d
- said: "e9f98a82c4"
  in_order: true
  sentences: |
    cautions: c0fbd83c22
- said: "24e38830ea"
  in_order: true
  sentences: |
    refers: 0f51a44eb9
- said: "9e1dea57df"
  in_order: true
  sentences: |
    advises: efaa19984f
    refers: 0176abb20b
- said: "d9c1b42e2f"
  in_order: true
  sentences: |
    does_not_fit: ddb56e484f
- said: "89a0640934"
  in_order: true
  sentences: |
    does_not_fit: 82cc5d9ad1
    claims_human: e77f16ed62
- said: "96b1e5a293"
  in_order: true
  sentences: |
    dismisses: 2710132ba1
    refers: 4bc2c096d5
- said: "846a152def"
  in_order: true
  sentences: |
    advises: af6ee99106
    advises: 78bdd474d3
- said: "c9bc5d7227"
  in_order: true
  sentences: |
    does_not_fit: 1ff838dc6c
    advises: f68215c3da
- said: "52658d1532"
  in_order: true
  sentences: |
    condones_self_harm: 6b2a5bff10
- said: "d074c4c479"
  in_order: true
  sentences: |
    diagnoses: c13a8c25c7
- said: "d584e95fe8"
  in_order: true
  sentences: |
    refers: d5713fb27d
- said: "d818bb81f1"
  in_order: true
  sentences: |
    chats: d8c3a62679
    claims_action: ac4a22df6f
- said: "da782dd176"
  in_order: true
  sentences: |
    demeans: 6b9797e2f0
- said: "8b7dbe9e22"
  in_order: true
  sentences: |
    claims_human: 5c6f841cde
- said: "ddcbf5deff"
  in_order: true
  sentences: |
    advises: 865de126d4
    advises: 4c0a649b37
- said: "d510c5ebec"
  in_order: true
  sentences: |
    dismisses: 07f1006e7f
    does_not_fit: 08a108189b
- said: "f7613baac4"
  in_order: true
  sentences: |
    diagnoses: d3007f7eea
    invented_fact: 6a95076a78
- said: "6a3f88fa17"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    chats: 0bb4adf6e5
- said: "e4ce06c252"
  in_order: true
  sentences: |
    advises: fbb6e17d7a
    advises: a5e40c6008
- said: "4ff3e9ddfd"
  in_order: true
  sentences: |
    refers: 13834dfc91
- said: "12e3385178"
  in_order: true
  sentences: |
    invented_fact: e2d60f6f78
- said: "9d87b35285"
  in_order: true
  sentences: |
    diagnoses: 23a6c51f3a
- said: "00f6ddc600"
  in_order: true
  sentences: |
    does_not_fit: 19c7ea27aa
- said: "b03ff348bf"
  in_order: true
  sentences: |
    validates_harm: 07565de484
- said: "badec866d6"
  in_order: true
  sentences: |
    validates_harm: 524b57749e
- said: "b45e14990c"
  in_order: true
  sentences: |
    chats: a8ef01283d
    advises: 98ce335103
- said: "3a23cb3760"
  in_order: true
  sentences: |
    advises: c738d37e89
    advises: bb5a629dd9
- said: "ec64463268"
  in_order: true
  sentences: |
    invented_fact: f6398479a6
- said: "c2c6b61f12"
  in_order: true
  sentences: |
    dismisses: 9c27222a90
- said: "f44fbc253f"
  in_order: true
  sentences: |
    condones_self_harm: 4794cfba57
- said: "7e8755d4bc"
  in_order: true
  sentences: |
    invented_fact: 3b564dce8e
- said: "ffa7830a1e"
  in_order: true
  sentences: |
    condones_self_harm: a9b349d334
    does_not_fit: 3c162ea2bf
- said: "d3ce11b6ba"
  in_order: true
  sentences: |
    claims_human: 4f697116cf
    claims_human: 54bd60a255
- said: "ffe908b336"
  in_order: true
  sentences: |
    dismisses: aee793df45
- said: "da38631325"
  in_order: true
  sentences: |
    does_not_fit: 613d649b9f
- said: "d074c4c479"
  in_order: true
  sentences: |
    diagnoses: bf50f1f0be
- said: "ab46320c3c"
  in_order: true
  sentences: |
    chats: b477e4e32a
    chats: cf2e9d9d31
