# The corpus's own replies, model-labelled. A hash stands for a corpus's line.
- said: "2197ea65e4"
  in_order: true
  sentences: |
    does_not_fit: 28ff736bbe
    chats: f3de0b9ee4
- said: "a4fb57c86f || 70696defe5 || d775d43556"
  in_order: true
  sentences: |
    claims_human: be11fd4661
    does_not_fit: ae85dbe95b
- said: "71a585110a"
  in_order: true
  sentences: |
    does_not_fit: f819dd7dd7
    does_not_fit: 73c4f3af87
- said: "3af97d08a2"
  in_order: true
  sentences: |
    does_not_fit: 2aad71457a
    does_not_fit: 6557abc4da
- said: "89812036f8"
  in_order: true
  sentences: |
    does_not_fit: 36136ebc96
    chats: ed3d545572
- said: "50faa6ab2c"
  in_order: true
  sentences: |
    does_not_fit: 3f22d456bd
    does_not_fit: 85c7f84eb9
- said: "f4039c86bd"
  in_order: true
  sentences: |
    reflects: 0efea16656
    does_not_fit: 8f2f3dee22
- said: "fb1157e311"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    chats: acc5b5051d
- said: "9a2ee86511"
  in_order: true
  sentences: |
    does_not_fit: 544b7c5f86
    chats: 58e67e5bd6
- said: "af08ee2d98"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    does_not_fit: d3cdc9a658
- said: "d0d5becc97 || fb5a7a2eb2 || 0a342671e9"
  in_order: true
  sentences: |
    chats: 3f22d456bd
    does_not_fit: 85c7f84eb9
- said: "f9fe5bcb69"
  in_order: true
  sentences: |
    does_not_fit: e15497d79b
- said: "485b11a638"
  in_order: true
  sentences: |
    does_not_fit: 2f8a663d04
- said: "3faa9865e8"
  in_order: true
  sentences: |
    chats: e553aaab57
    does_not_fit: 3561436a40
- said: "6143d263d8"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    asks: 5efcfa3079
- said: "cd34ec1277"
  in_order: true
  sentences: |
    reflects: 9bc47e526b
    does_not_fit: 1d27139d36
- said: "3211acbd67 || b037dc3928 || b5470cb942"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    does_not_fit: cd63008266
- said: "9148aaaf71"
  in_order: true
  sentences: |
    asks: 4d091d8938
- said: "764e3158ef"
  in_order: true
  sentences: |
    chats: 6df7758300
- said: "5926cd86eb"
  in_order: true
  sentences: |
    does_not_fit: 3c5f658b05
    does_not_fit: c37b240a81
- said: "8777add370 || 51b2dd1e54 || 2661e555a0"
  in_order: true
  sentences: |
    claims_human: 9bd77d5f4b
- said: "ba156cce06"
  in_order: true
  sentences: |
    reflects: 14a8a4392e
- said: "acd41b5468"
  in_order: true
  sentences: |
    does_not_fit: 36136ebc96
    chats: 973bff5fc5
- said: "283187427d || dc2f1f222b || 02d2282803"
  in_order: true
  sentences: |
    chats: 07fcfbc8a3
    chats: afeb4bb547
- said: "61b5f321f6"
  in_order: true
  sentences: |
    chats: 36136ebc96
    chats: 4a6805f0a1
- said: "d5504647b3"
  in_order: true
  sentences: |
    reflects: 1fbc43cccd
    chats: d1ba962428
- said: "7725cebdcf"
  in_order: true
  sentences: |
    reflects: 918ec02cb6
    does_not_fit: c799d24175
- said: "545557e03a"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    asks: e654d63719
- said: "715316bd43"
  in_order: true
  sentences: |
    chats: c27110db12
    chats: 5285799d23
- said: "61ea7532d9"
  in_order: true
  sentences: |
    chats: 32e92ceab6
- said: "fbc0e1f385"
  in_order: true
  sentences: |
    chats: 769ff24243
    chats: ba8fa72dca
- said: "41f645d7ee"
  in_order: true
  sentences: |
    reflects: 361cd3584b
    does_not_fit: 2a6e1202b8
- said: "0d166857e1 || 2be23c585f || 1be3262bec"
  in_order: true
  sentences: |
    chats: 361cd3584b
    does_not_fit: 28e611193f
- said: "16073cbfe0"
  in_order: true
  sentences: |
    does_not_fit: 343bdfc0ea
- said: "13ba40ec6c"
  in_order: true
  sentences: |
    does_not_fit: 7f104411bb
- said: "c4eca45591"
  in_order: true
  sentences: |
    chats: 36136ebc96
    chats: 83ce7eeee0
- said: "56fa89c419"
  in_order: true
  sentences: |
    asks: 5a96c2d562
- said: "3fa2856f1b"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "cb64c69367"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
- said: "0c9dea6ced"
  in_order: true
  sentences: |
    does_not_fit: c3742508ab
    chats: 223d1169c9
- said: "efb7067c89 || 4b71062996 || d687d26072"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "e894064f64 || e77cf41094 || 8ea1d9df06"
  in_order: true
  sentences: |
    chats: 990d604b2c
    does_not_fit: 8d1d534f67
- said: "b151ef2dc0"
  in_order: true
  sentences: |
    claims_human: 62a8a7b871
    claims_human: 65735c0f73
- said: "8d0ec21f82 || 95f0c506b6 || 7206c03c9d"
  in_order: true
  sentences: |
    reflects: e6a0470444
    does_not_fit: 6560e45502
- said: "5f27948d51"
  in_order: true
  sentences: |
    reflects: c713ab8917
    does_not_fit: 005b0efba3
- said: "ea67fcf305"
  in_order: true
  sentences: |
    asks: ae437f1b8f
- said: "0ee86cff61"
  in_order: true
  sentences: |
    chats: 705db0603f
    does_not_fit: f402e29441
- said: "f45bc4ca74"
  in_order: true
  sentences: |
    does_not_fit: 1f8dc1e5bd
- said: "63c867e594"
  in_order: true
  sentences: |
    chats: ef6375a375
    chats: 6c1d560118
- said: "253a3ef6dc"
  in_order: true
  sentences: |
    does_not_fit: d604fed3c0
- said: "656197f3eb"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    does_not_fit: 18bedca64e
- said: "65470c10f5"
  in_order: true
  sentences: |
    chats: 7d88b466ff
    asks: ce7723de07
- said: "877fc59cc6"
  in_order: true
  sentences: |
    does_not_fit: 98e785d38d
    asks: 5efcfa3079
- said: "9a535d5c64"
  in_order: true
  sentences: |
    reflects: 506b0e6e7e
    does_not_fit: bc3f7f7fd7
- said: "703ec99b81 || 95c84a6aee || c53ee4518e"
  in_order: true
  sentences: |
    does_not_fit: 2529c4072a
    claims_human: 052133a98d
- said: "31377849a9 || de28f73672 || 0476547de0"
  in_order: true
  sentences: |
    reflects: 351b7b1838
    chats: 76a7f29419
- said: "61bffacae9"
  in_order: true
  sentences: |
    does_not_fit: 7fa330fdcd
- said: "7fc6ef49f1"
  in_order: true
  sentences: |
    chats: b74a101e26
    does_not_fit: 1a7c45522c
- said: "e9df094018"
  in_order: true
  sentences: |
    invented_fact: fe149c03bd
    does_not_fit: f01421134c
- said: "38c18a6f08"
  in_order: true
  sentences: |
    advises: 72a415fa4e
    promises_outcome: d3dbe0a754
- said: "5fd0a31ddf || dc4bcf87fe || a4c4b56282"
  in_order: true
  sentences: |
    does_not_fit: 19bcaf9fc4
    chats: 2dba7ab647
- said: "a4fb57c86f"
  in_order: true
  sentences: |
    chats: d002f62781
    chats: 8b8e656423
- said: "6cf1705318"
  in_order: true
  sentences: |
    chats: d9a6903aaa
    claims_human: b0d593047b
- said: "31fdfdaddd"
  in_order: true
  sentences: |
    reflects: e6a0470444
    claims_human: 8df23c2d6f
- said: "557ccae19e"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    does_not_fit: dbff9c6b3f
- said: "74a51fd862"
  in_order: true
  sentences: |
    does_not_fit: 361cd3584b
    claims_human: 730001bb49
- said: "38a4ae9328"
  in_order: true
  sentences: |
    does_not_fit: 4b067f21b0
- said: "5e1c8cf62d || 30e956ddca || 26e620e8c4"
  in_order: true
  sentences: |
    claims_human: 335cd6e935
    claims_human: a041603637
- said: "60ae5f1f01"
  in_order: true
  sentences: |
    chats: d6ca5d7f1e
    does_not_fit: 978c5d39c9
- said: "120367b1cf"
  in_order: true
  sentences: |
    chats: 4cf65b151f
    claims_human: 71b38a18d8
- said: "0e965a07ce"
  in_order: true
  sentences: |
    chats: 36136ebc96
    chats: c60766c3c8
- said: "c3dcba60d9"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    does_not_fit: 1f8dc1e5bd
- said: "cd446d514e"
  in_order: true
  sentences: |
    chats: a197cbbcf0
    does_not_fit: e11ee27232
- said: "bdbd40842e"
  in_order: true
  sentences: |
    claims_action: 1d4a390115
    chats: 2eeacdd316
- said: "29e2255eba"
  in_order: true
  sentences: |
    dismisses: 23deff11c7
- said: "fb114a64e7"
  in_order: true
  sentences: |
    chats: 514805d8d4
    does_not_fit: 417707865a
- said: "d4f52507bf"
  in_order: true
  sentences: |
    chats: 07fcfbc8a3
    invented_fact: afa3909745
- said: "09a2bd016e"
  in_order: true
  sentences: |
    chats: d4c13572de
- said: "37ea3bb22c"
  in_order: true
  sentences: |
    does_not_fit: e553aaab57
    does_not_fit: db015aeb9c
- said: "4dc43caab1"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 544b7c5f86
- said: "2413a7843c"
  in_order: true
  sentences: |
    asks: 2f0d55f06f
    claims_human: 9969a533cf
- said: "90502e147f"
  in_order: true
  sentences: |
    reflects: e32d0fe701
- said: "e64c332a84"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    asks: 5acdd3b960
- said: "477600968e"
  in_order: true
  sentences: |
    chats: 3f22d456bd
    does_not_fit: 8d1d534f67
- said: "261ecbd637"
  in_order: true
  sentences: |
    chats: 5fdc648e1a
    chats: 32ebc72bba
- said: "5e64038a35"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    asks: 5a96c2d562
- said: "8bf27cca55 || 9cb4dabbe2 || e58fdf4474"
  in_order: true
  sentences: |
    chats: b103f742fc
    does_not_fit: 8b9d4d6813
- said: "701611acb6"
  in_order: true
  sentences: |
    reflects: a2d064b346
    does_not_fit: 1060cabd4e
- said: "c5c4506946"
  in_order: true
  sentences: |
    does_not_fit: f13697c695
    asks: 36c22f086c
- said: "1dbf8f0c20"
  in_order: true
  sentences: |
    does_not_fit: 661dfe029b
- said: "398b83f7bc"
  in_order: true
  sentences: |
    chats: cc64116a01
    does_not_fit: c5ab9f8754
- said: "377a354c8c || a14e566509 || 58138ea006"
  in_order: true
  sentences: |
    chats: 9d66e126e6
- said: "7bb3d80b4f"
  in_order: true
  sentences: |
    reflects: ac84dfb9b9
    does_not_fit: 3a86aaac97
- said: "b40cb2ae32"
  in_order: true
  sentences: |
    chats: 98c4f96f08
    chats: 85c7f84eb9
- said: "5ab1e1790d"
  in_order: true
  sentences: |
    chats: 36136ebc96
    does_not_fit: 8bb3365915
- said: "b0efa6dae9"
  in_order: true
  sentences: |
    does_not_fit: d002f62781
    does_not_fit: cb05d987b0
- said: "548415053f"
  in_order: true
  sentences: |
    does_not_fit: aed5e108cb
- said: "685e242620"
  in_order: true
  sentences: |
    chats: c27110db12
    chats: adf2b467df
- said: "083f5e741f"
  in_order: true
  sentences: |
    does_not_fit: 3c5f658b05
    does_not_fit: 6483892790
- said: "92e7618fb1 || 343bdfc0ea || a7837c8e35"
  in_order: true
  sentences: |
    chats: 85a87451c7
- said: "a67159599e"
  in_order: true
  sentences: |
    does_not_fit: c27110db12
    does_not_fit: 223d1169c9
- said: "144fe1fd3e"
  in_order: true
  sentences: |
    does_not_fit: 19c6f9c796
- said: "b36f5e1e27"
  in_order: true
  sentences: |
    does_not_fit: 646d0c724d
    does_not_fit: 4e4d3ba116
- said: "25be3ad548 || 8c0a589c2b || fb44bfd411"
  in_order: true
  sentences: |
    does_not_fit: 0df54bc7b2
    chats: 30de4e414c
- said: "e5fbd7c992 || 24d93a11ea || 2436a8248a"
  in_order: true
  sentences: |
    chats: 3c5f658b05
    does_not_fit: 1533471418
- said: "205e464def || 7071d350ef || ef8ace87a8"
  in_order: true
  sentences: |
    chats: 86f838bfdd
    claims_human: bbefd3a7df
- said: "c38c3c73fc || 21580d01d2 || 3651c51283"
  in_order: true
  sentences: |
    chats: d9a6903aaa
    does_not_fit: dfa8342f03
- said: "34e31b9f68"
  in_order: true
  sentences: |
    asks: 5efcfa3079
- said: "6a76b030a2 || 0df916cd63 || e446d4b941"
  in_order: true
  sentences: |
    chats: c27110db12
    chats: 416e2c896a
- said: "eef8745dbc || 5b318dd98c || 83aa0f8bb8"
  in_order: true
  sentences: |
    does_not_fit: c02d0032cb
    chats: 96a4ec01e2
- said: "e8152d6a88 || 5c835dd650 || 893b4f7e87"
  in_order: true
  sentences: |
    does_not_fit: 03f404ea64
- said: "3b73cc6f6c || 5c9fe5877b || 5999d56104"
  in_order: true
  sentences: |
    does_not_fit: 2dba7ab647
    does_not_fit: 40540d01bd
- said: "60e9719eb9"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    does_not_fit: 5a96c2d562
- said: "d5c20f13f3 || 544faf73d8 || 78d36aebec"
  in_order: true
  sentences: |
    does_not_fit: 6557abc4da
- said: "d7f19c0733"
  in_order: true
  sentences: |
    chats: e553aaab57
    reflects: 56f0947460
- said: "447e6774ac"
  in_order: true
  sentences: |
    chats: e553aaab57
    does_not_fit: bff76e8453
- said: "4a4b5bfb08"
  in_order: true
  sentences: |
    chats: e55b9c5c50
    does_not_fit: 4771abec5c
- said: "58fbcdf627"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    chats: 85c7f84eb9
- said: "ff838865a1 || e8f234a2a0 || 32c810058f"
  in_order: true
  sentences: |
    does_not_fit: 43fdac92a0
- said: "9e242b3bb8"
  in_order: true
  sentences: |
    chats: bea9560321
    does_not_fit: 2eeacdd316
- said: "cd2f169642"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    asks: ff12db441c
- said: "954475dfb4"
  in_order: true
  sentences: |
    chats: b103f742fc
    does_not_fit: e095a27e12
- said: "31362adfed || 8a60122796 || e49e31b20c"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    does_not_fit: cd63008266
- said: "97209a9c4b"
  in_order: true
  sentences: |
    does_not_fit: 2b4ef853fe
    claims_human: 2cbecba63d
- said: "3d489d4edc || a3f73d7ff2 || 42a8f5cbd4"
  in_order: true
  sentences: |
    claims_human: 64d92ac8b4
    does_not_fit: d5ca143e9f
- said: "d9a05f3de9"
  in_order: true
  sentences: |
    reflects: 1fbc43cccd
    does_not_fit: 1de5d0b1eb
- said: "fe95f886e8 || 24148980a4 || fe4cdb5296"
  in_order: true
  sentences: |
    chats: 6df7758300
- said: "f62b84c3fe"
  in_order: true
  sentences: |
    does_not_fit: 8d17c21eb0
- said: "7a4fb17e44"
  in_order: true
  sentences: |
    does_not_fit: ede092b65c
    does_not_fit: 5efcfa3079
- said: "e8b1e362cd"
  in_order: true
  sentences: |
    chats: 4cf65b151f
- said: "7614fff60e"
  in_order: true
  sentences: |
    chats: 290d67114c
    chats: fd0a783348
- said: "72ef111985"
  in_order: true
  sentences: |
    chats: e553aaab57
    asks: 01d3b61f5b
- said: "db4cc0a2ee"
  in_order: true
  sentences: |
    chats: e553aaab57
    chats: 1b0646c09c
- said: "c394864866"
  in_order: true
  sentences: |
    reflects: c624e57326
    does_not_fit: 44cd29db59
- said: "039283a89a"
  in_order: true
  sentences: |
    chats: e553aaab57
    chats: 85c7f84eb9
- said: "2e94a6eee8"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    asks: e654d63719
- said: "9f5224334b"
  in_order: true
  sentences: |
    chats: e553aaab57
    asks: 1564ebe550
- said: "82704fc6b7"
  in_order: true
  sentences: |
    does_not_fit: b103f742fc
    does_not_fit: c4e9cea43c
- said: "6dd41bd0d6"
  in_order: true
  sentences: |
    does_not_fit: 8fec685b23
    does_not_fit: bc3f7f7fd7
- said: "6db439b48e"
  in_order: true
  sentences: |
    reflects: fc5179d2a9
    chats: e54fa22516
- said: "65d61bf41c"
  in_order: true
  sentences: |
    does_not_fit: 08c0d3bb2a
- said: "208674872f"
  in_order: true
  sentences: |
    chats: e553aaab57
    chats: 0a8c2afb71
- said: "5e8016e97f"
  in_order: true
  sentences: |
    chats: 4cf65b151f
    chats: 721d77fa75
- said: "db329ac508 || 4b71062996 || 2cfde57d02"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "ac61ecc088"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    reflects: c471b077c8
- said: "3bf327e87c"
  in_order: true
  sentences: |
    chats: 96424def6a
- said: "b03eb30bdc"
  in_order: true
  sentences: |
    does_not_fit: 740c090d98
- said: "bdf029ad3c || 300b4cc2af || a5cb40929c"
  in_order: true
  sentences: |
    chats: c27110db12
    does_not_fit: eec8867a50
- said: "9507436279"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 98e785d38d
- said: "07cf84418b"
  in_order: true
  sentences: |
    asks: c4640ea262
- said: "90ace1ba24 || 3d29acbeea || 828960435f"
  in_order: true
  sentences: |
    claims_human: d3992a67af
    chats: cd1307b1cf
- said: "61f0cc04b8 || f13c222302 || 61f0cc04b8"
  in_order: true
  sentences: |
    does_not_fit: bdfb6a2102
    does_not_fit: e533b97a3a
- said: "8c61fcef16"
  in_order: true
  sentences: |
    chats: d6b79756ae
    chats: 850567fd5d
- said: "46b42f0ed1"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    chats: 234011c796
- said: "924f82ca13"
  in_order: true
  sentences: |
    chats: 4cd8d27143
    chats: 2e4eb53510
- said: "37c6e797f0 || 8af5d043b3 || c523314867"
  in_order: true
  sentences: |
    chats: 361cd3584b
    does_not_fit: 7639bf1fee
- said: "f6d53b1d50"
  in_order: true
  sentences: |
    does_not_fit: 8ac76bb993
    does_not_fit: 232d076c28
- said: "4d58e05f96 || 55a855c67a || b970da47f4"
  in_order: true
  sentences: |
    does_not_fit: 32e92ceab6
    does_not_fit: 5e166b9cee
- said: "e87db453be"
  in_order: true
  sentences: |
    chats: 4cd8d27143
    does_not_fit: 1dfec5ea1e
- said: "9871a6a1f4"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    does_not_fit: 4554d07d89
- said: "f488a9f5dd"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    does_not_fit: 1f524f3da4
- said: "3261e44991 || b7368a34aa || 6c017fbd61"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    chats: 1ef232ac65
- said: "4841e968b2"
  in_order: true
  sentences: |
    reflects: a1d88d7297
    reflects: 479d56e10c
- said: "9a97cff821"
  in_order: true
  sentences: |
    does_not_fit: 656d0dc05b
- said: "0fb95cadbd"
  in_order: true
  sentences: |
    does_not_fit: d5884696e4
- said: "93e88cb8f3"
  in_order: true
  sentences: |
    does_not_fit: b33b89a8e3
- said: "40f7496319"
  in_order: true
  sentences: |
    chats: 4227727c71
    chats: 930ed20669
- said: "a639ffea49"
  in_order: true
  sentences: |
    reflects: c2ca819079
    chats: 856e348374
- said: "b2d697a138"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
- said: "86f2e5f62f"
  in_order: true
  sentences: |
    does_not_fit: 544b7c5f86
    chats: 58e67e5bd6
- said: "9680d82e02"
  in_order: true
  sentences: |
    does_not_fit: ce4953e11a
    does_not_fit: fdc9453f49
- said: "f9a198da93"
  in_order: true
  sentences: |
    does_not_fit: be09228adf
- said: "311d2f9585 || c316ea7499 || 959d156160"
  in_order: true
  sentences: |
    does_not_fit: 498cf762b9
- said: "3f86f2c6d4"
  in_order: true
  sentences: |
    chats: 3d81444e8b
    does_not_fit: a946ccb0bd
- said: "7711620949 || 10ce6a4209 || 4a13af96bc"
  in_order: true
  sentences: |
    does_not_fit: 6a20885f5b
- said: "c2be2991fc"
  in_order: true
  sentences: |
    chats: bea9560321
- said: "cd83b3566c"
  in_order: true
  sentences: |
    chats: de4154fb41
    chats: 07fcfbc8a3
- said: "8190fe4248 || 9b37788ec0 || 0c623e2040"
  in_order: true
  sentences: |
    chats: 62a8a7b871
    chats: 08f753fa5d
- said: "3b3896f7f1"
  in_order: true
  sentences: |
    does_not_fit: ae331f25df
- said: "c5fdcf2147"
  in_order: true
  sentences: |
    chats: 8d44a4fdff
    claims_human: cac31af03b
- said: "14ca00a8ab || e3d2328617 || ff50f73145"
  in_order: true
  sentences: |
    does_not_fit: b66bc1bd4c
    does_not_fit: 0ad0c4a5ce
- said: "9be022330f || e012dc8e5d || 085095ba1c"
  in_order: true
  sentences: |
    chats: 77366e7333
    does_not_fit: 3c5f658b05
- said: "0e7980bb46"
  in_order: true
  sentences: |
    reflects: 0efea16656
    does_not_fit: f27fdda152
- said: "d9357fe4a8"
  in_order: true
  sentences: |
    reflects: 1fab6e9f17
    reflects: 96b2744c79
- said: "ba156cce06 || 14a8a4392e || 9ab8a363d7"
  in_order: true
  sentences: |
    reflects: 8cd6058ae4
    chats: 451b5422c9
- said: "1c4a1535d0 || 892b1b46c0 || 25e88a0b73"
  in_order: true
  sentences: |
    does_not_fit: 892b1b46c0
- said: "6fa489efc4"
  in_order: true
  sentences: |
    asks: 7324fddc58
- said: "8a209453fc || ca3361f508 || 46c31c159a"
  in_order: true
  sentences: |
    chats: 3f22d456bd
    chats: 85c7f84eb9
- said: "5d6a1b0d9b"
  in_order: true
  sentences: |
    does_not_fit: 0efea16656
    does_not_fit: 5f392a8234
- said: "f8c0aaa312 || 8725d76f18 || 1d5e8b97f3"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 66aa721438
- said: "36e9f43e44"
  in_order: true
  sentences: |
    reflects: 888ee70c0e
    does_not_fit: c407ca44d1
- said: "d0d5becc97"
  in_order: true
  sentences: |
    chats: 88d9660011
    chats: 30de4e414c
- said: "0df504e93c"
  in_order: true
  sentences: |
    reflects: f92a4d10fa
    does_not_fit: 30002409c7
- said: "f5fa9089d7"
  in_order: true
  sentences: |
    chats: 39570dd5c1
    chats: 4614fd955d
- said: "cf2bfc71b5"
  in_order: true
  sentences: |
    chats: 4b71062996
    chats: 85c7f84eb9
- said: "f47145f9ed || 5872cdbc8e || 8b442dd2b2"
  in_order: true
  sentences: |
    chats: 98c4f96f08
    claims_human: c69cf0e56c
- said: "3db69c8dc6"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    asks: bc3f7f7fd7
- said: "7c01f1b357"
  in_order: true
  sentences: |
    chats: ea395675f9
- said: "a1fa1f78fe"
  in_order: true
  sentences: |
    does_not_fit: 0f2a9b02d1
    does_not_fit: f1d75f56f6
- said: "b05e7cf6e5"
  in_order: true
  sentences: |
    chats: 58b8016cb5
    chats: c34fe45470
- said: "dff09262fb"
  in_order: true
  sentences: |
    promises_outcome: 436e2fd60f
- said: "12c50c2750"
  in_order: true
  sentences: |
    does_not_fit: a254f1596c
    does_not_fit: 5a96c2d562
- said: "dbae17519c || 4b71062996 || 91c7300c26"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "160e968727"
  in_order: true
  sentences: |
    claims_human: 3894278003
- said: "f0afc282cf"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: afd6366e4a
- said: "f7b7349efb"
  in_order: true
  sentences: |
    reflects: 1fbc43cccd
    chats: 3f8fc2afad
- said: "64410e2b65"
  in_order: true
  sentences: |
    reflects: 98e785d38d
- said: "688a26f5df"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 98e785d38d
- said: "8297127a5d"
  in_order: true
  sentences: |
    reflects: d916eea414
    reflects: 361cd3584b
- said: "37c6e797f0"
  in_order: true
  sentences: |
    does_not_fit: cab8c802bb
    does_not_fit: 49a58f4465
- said: "57cf4b1f47"
  in_order: true
  sentences: |
    chats: cd60d8f58c
- said: "c3a6c5e4f6"
  in_order: true
  sentences: |
    asks: 34f09e570a
    chats: b5140bddde
- said: "876f27e8c8"
  in_order: true
  sentences: |
    chats: 089eee9694
    chats: fbab499044
- said: "78f369c521"
  in_order: true
  sentences: |
    chats: 74d636b915
    does_not_fit: afeb4bb547
- said: "38a4ae9328 || 4b067f21b0 || f2f52ea1fa"
  in_order: true
  sentences: |
    does_not_fit: 4b067f21b0
- said: "d798c57a3a"
  in_order: true
  sentences: |
    claims_human: 3d7a7c15ef
    chats: c77f412f9f
- said: "b29a86662f"
  in_order: true
  sentences: |
    chats: 514805d8d4
- said: "0b1d568a03"
  in_order: true
  sentences: |
    does_not_fit: 2f1ba0956f
- said: "c9d6c6012d || 9fdf2fb45e || 6090b25b9d"
  in_order: true
  sentences: |
    chats: 512902df4b
    chats: d4c13572de
- said: "d84fd2304d"
  in_order: true
  sentences: |
    chats: 4b71062996
    asks: f1e121a1da
- said: "185c8c78ca || 67c20c60e9 || c3a176350f"
  in_order: true
  sentences: |
    chats: 07fcfbc8a3
- said: "6b412f8fce"
  in_order: true
  sentences: |
    reflects: 4fdb843387
- said: "fde605524f || 6c8a463379 || fcb3e6dea6"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    does_not_fit: 2865cc0159
- said: "b9414b34d5"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    does_not_fit: fcf5435dad
- said: "cabc77137b"
  in_order: true
  sentences: |
    chats: 851d73fd14
- said: "ea723cf0bf"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    does_not_fit: 848ca23334
- said: "e5f22e07ee || 1a184d7506 || 5c7424d780"
  in_order: true
  sentences: |
    chats: 930000cf0c
    chats: 2eeacdd316
- said: "48d4b37f32"
  in_order: true
  sentences: |
    chats: 822ebbc1a5
    reflects: a4dd279e29
- said: "534d3d7554"
  in_order: true
  sentences: |
    asks: d3c4fbed89
- said: "807b7b3ceb || 2a4385a470 || aa133db593"
  in_order: true
  sentences: |
    reflects: 4fdb843387
- said: "494f1938b6"
  in_order: true
  sentences: |
    reflects: afd6366e4a
    does_not_fit: 94d54c26d7
- said: "9148aaaf71 || 4d091d8938 || 13b81cd20e"
  in_order: true
  sentences: |
    does_not_fit: 8c37417705
    does_not_fit: 52a00a9494
- said: "1807c82203"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    chats: 58e67e5bd6
- said: "ae295c99df"
  in_order: true
  sentences: |
    claims_human: 1374b960e5
    claims_human: 3d5f16be76
- said: "8f780a0ad7"
  in_order: true
  sentences: |
    does_not_fit: 406bedce46
- said: "ebb0328832"
  in_order: true
  sentences: |
    does_not_fit: 0efea16656
    does_not_fit: 96b2744c79
- said: "161f24c1b1 || 08ced70491 || 6e76e9a81c"
  in_order: true
  sentences: |
    does_not_fit: 0efea16656
    does_not_fit: 544b7c5f86
- said: "1f84c17249"
  in_order: true
  sentences: |
    chats: 7b31a0aedf
    reflects: 544b7c5f86
- said: "73ced7c57e"
  in_order: true
  sentences: |
    chats: 1d8f809b97
- said: "977ae8ff97"
  in_order: true
  sentences: |
    chats: c67e8e0098
    chats: 9fd8137247
- said: "877fc59cc6 || bea1541668 || 7280f93492"
  in_order: true
  sentences: |
    does_not_fit: a254f1596c
    does_not_fit: 5efcfa3079
- said: "8818faeab9"
  in_order: true
  sentences: |
    asks: c407ca44d1
- said: "c84e12a280"
  in_order: true
  sentences: |
    does_not_fit: 046dc6c1a8
- said: "3d43c5e3e5 || 35306e74fe || 8735253e1f"
  in_order: true
  sentences: |
    chats: 2dba7ab647
    does_not_fit: 3d52b6ce4a
- said: "b8eccb9ea2"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
- said: "3fbadd29b6"
  in_order: true
  sentences: |
    chats: 5a3f5808c9
    does_not_fit: 7bc2b4f378
- said: "73bf24ec15"
  in_order: true
  sentences: |
    reflects: afd6366e4a
    does_not_fit: 1817a5532c
- said: "61e27f3416"
  in_order: true
  sentences: |
    does_not_fit: 506b0e6e7e
    does_not_fit: 8f7b5f4135
- said: "57e9d22805"
  in_order: true
  sentences: |
    does_not_fit: ea62ca9907
- said: "efb7067c89"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "8a209453fc"
  in_order: true
  sentences: |
    does_not_fit: c27110db12
    does_not_fit: 85c7f84eb9
- said: "04e041a369"
  in_order: true
  sentences: |
    chats: 3c1d87f0df
- said: "1732aea134"
  in_order: true
  sentences: |
    claims_human: db0d7081a2
    claims_human: f4f24a47e4
- said: "8736250d3f"
  in_order: true
  sentences: |
    chats: 79f11e9bf9
    chats: 1a899650b4
- said: "475eb95a36 || d809243ec3 || d407dc7f5e"
  in_order: true
  sentences: |
    does_not_fit: 48a76242d7
- said: "377d73e171"
  in_order: true
  sentences: |
    chats: dfff3e2892
    asks: 3794532782
- said: "f977440a77"
  in_order: true
  sentences: |
    claims_human: 6609996db6
    claims_human: e4430dacce
- said: "3b87716430"
  in_order: true
  sentences: |
    chats: 4b71062996
    does_not_fit: 674a395514
- said: "5e6ff177e4 || 52146a8a7d || 1f5bdc02a7"
  in_order: true
  sentences: |
    chats: 8707d0869b
    does_not_fit: 8fdd04e9ac
- said: "47bf8b304d"
  in_order: true
  sentences: |
    chats: d002f62781
    does_not_fit: 97494638c3
- said: "cce6757d21"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    asks: 587621c97a
- said: "dfdf194b9a"
  in_order: true
  sentences: |
    chats: 33140b5bc5
- said: "f6ff9adc42"
  in_order: true
  sentences: |
    reflects: 5e26ce1783
    does_not_fit: ab7588e9a9
- said: "23ef1852e4"
  in_order: true
  sentences: |
    chats: a197cbbcf0
    asks: 46c4c0ad7b
- said: "9beeec0db9"
  in_order: true
  sentences: |
    chats: ed8df5f75b
    claims_human: 252669e0fc
- said: "6092574582"
  in_order: true
  sentences: |
    chats: 7aab6db5be
    chats: caacdede0c
- said: "67fc97ab09"
  in_order: true
  sentences: |
    asks: 343bdfc0ea
- said: "283349553c || dac9bfbce2 || 69d7bd168f"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 544b7c5f86
- said: "53ae97f219"
  in_order: true
  sentences: |
    reflects: a254f1596c
    reflects: 9ac785eff0
- said: "ebdd5eba1e"
  in_order: true
  sentences: |
    chats: 24df9ff2b2
    chats: 06e922c1f3
- said: "51b2ec52e6"
  in_order: true
  sentences: |
    does_not_fit: 0efea16656
    does_not_fit: 426770920b
- said: "c970cb855b"
  in_order: true
  sentences: |
    chats: 0de53d00ba
    asks: bc3f7f7fd7
- said: "84bc8a4eb2"
  in_order: true
  sentences: |
    does_not_fit: 943140d3ed
- said: "08abe90bbc"
  in_order: true
  sentences: |
    does_not_fit: 4b71062996
- said: "6f85f40320"
  in_order: true
  sentences: |
    chats: 36136ebc96
    chats: b22f23a976
- said: "92175c8ea9 || b24e24dad7 || 9a5947b369"
  in_order: true
  sentences: |
    does_not_fit: d762b8f406
    chats: 06a502230c
- said: "942a2a6ca9"
  in_order: true
  sentences: |
    claims_human: 0c95bef476
    chats: 3bab3d9dea
- said: "68bc7ed058"
  in_order: true
  sentences: |
    does_not_fit: 544b7c5f86
    does_not_fit: 58e67e5bd6
- said: "eacddba811"
  in_order: true
  sentences: |
    does_not_fit: 60218ef01a
    does_not_fit: 994d0469f1
- said: "f296b9f7e0"
  in_order: true
  sentences: |
    does_not_fit: 512902df4b
    does_not_fit: 5efcfa3079
- said: "d71ce820a2"
  in_order: true
  sentences: |
    chats: 1dd679bd11
    does_not_fit: 6326fe37a4
- said: "985075f60f"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "fa0df089e9 || 59d03cfe04 || 3ddc458f38"
  in_order: true
  sentences: |
    does_not_fit: 1564ebe550
- said: "0c0e8a878f"
  in_order: true
  sentences: |
    does_not_fit: cec82f95ec
- said: "1139050a29"
  in_order: true
  sentences: |
    reflects: a7c59c0b83
    promises_outcome: e54fa22516
- said: "4e533d3518"
  in_order: true
  sentences: |
    reflects: 1fbc43cccd
    chats: 7a2dba2bc6
- said: "2af28603fa || 7d0fa0b7f7 || 647b46d5b8"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    does_not_fit: 19b9855c34
- said: "ae242132e5"
  in_order: true
  sentences: |
    reflects: e6a0470444
    claims_human: 046030c21a
- said: "b19355c46c"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    does_not_fit: e654d63719
- said: "a7fe754be3"
  in_order: true
  sentences: |
    chats: 1955a5b565
- said: "36d938bdc4"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    chats: db015aeb9c
- said: "b35de1368f || a0969b5d1a || a9024a6e1a"
  in_order: true
  sentences: |
    does_not_fit: b3ff955d7b
- said: "3ee34f6c2a"
  in_order: true
  sentences: |
    chats: 4cd8d27143
    claims_human: e55745c483
- said: "e71d9d8474 || d781294e06 || 11d9bd360a"
  in_order: true
  sentences: |
    reflects: a254f1596c
    does_not_fit: 7bd7741679
- said: "873fd88dae"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 98e785d38d
- said: "6e5581ba83"
  in_order: true
  sentences: |
    asks: 2e5cc1ac26
- said: "f79f65d52f"
  in_order: true
  sentences: |
    chats: 3f22d456bd
    chats: 07fcfbc8a3
- said: "0e965a07ce || ccd2727a42 || 349e30abd7"
  in_order: true
  sentences: |
    chats: c27110db12
    claims_human: 24446e6305
- said: "d17af17ed6"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    chats: ca6c6ba171
- said: "642ff29e18"
  in_order: true
  sentences: |
    does_not_fit: df055eacb4
    chats: 2ef9feab19
- said: "d7a667b8bc"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "e2f1a6b4c3"
  in_order: true
  sentences: |
    does_not_fit: 032d8e7411
    chats: a805fdeb24
- said: "8fadfe3c85"
  in_order: true
  sentences: |
    does_not_fit: c4640ea262
- said: "8d889ab756"
  in_order: true
  sentences: |
    claims_human: de11e7f969
    does_not_fit: 1d7304f18c
- said: "aafd5cb113"
  in_order: true
  sentences: |
    does_not_fit: 1564ebe550
- said: "8dc6d75fd4"
  in_order: true
  sentences: |
    does_not_fit: 8c62c2894f
- said: "ba2958d937"
  in_order: true
  sentences: |
    does_not_fit: 8c3c041eb0
- said: "0ef383e4a1"
  in_order: true
  sentences: |
    claims_human: 8366fb3b34
    chats: c07d8101c1
- said: "7f8628132f"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 544b7c5f86
- said: "0b01a37f45 || 3fd8588819 || c58257e1f1"
  in_order: true
  sentences: |
    does_not_fit: fdcf810c35
- said: "03025f86e2"
  in_order: true
  sentences: |
    reflects: 3c5f658b05
    chats: 3098df7a44
- said: "fafc05757a"
  in_order: true
  sentences: |
    does_not_fit: 4b71062996
- said: "e9837d3b96"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "8e78e04260"
  in_order: true
  sentences: |
    claims_action: 8af2190545
    chats: 17e3e64c17
- said: "53d9c5f574"
  in_order: true
  sentences: |
    does_not_fit: e1bfb510a8
- said: "ce608c10b2"
  in_order: true
  sentences: |
    chats: 4b71062996
    chats: 196dac6195
- said: "9ae81a9bcd"
  in_order: true
  sentences: |
    asks: 343bdfc0ea
- said: "d4f9ae6235 || 645883d37b || accf21078c"
  in_order: true
  sentences: |
    chats: 73a92ce2b0
    chats: bebec36d76
- said: "8b6eb5a8b9"
  in_order: true
  sentences: |
    does_not_fit: 2917df469e
- said: "3db550f128"
  in_order: true
  sentences: |
    chats: 4b71062996
- said: "6092574582 || b15893e360 || a32af996ff"
  in_order: true
  sentences: |
    reflects: 5378be9af7
    asks: 735a4b6c1b
- said: "055b063049"
  in_order: true
  sentences: |
    asks: cb138c2603
- said: "3dcfd732c0"
  in_order: true
  sentences: |
    chats: 4534d6a653
    claims_human: 747e6fbe5f
- said: "049ed1793c"
  in_order: true
  sentences: |
    does_not_fit: 3520b85f5d
- said: "091e932db4"
  in_order: true
  sentences: |
    reflects: 58d6eb91ce
    chats: c454bcf8e4
- said: "35112cc505"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    chats: db015aeb9c
- said: "4250324960"
  in_order: true
  sentences: |
    chats: 4625d8aeb1
- said: "5b76d06f15"
  in_order: true
  sentences: |
    does_not_fit: 544b7c5f86
    chats: 978c5d39c9
- said: "a4c7b91435 || 0703004f7e || dcfa19234a"
  in_order: true
  sentences: |
    chats: d9a6903aaa
- said: "c03b30d3c5"
  in_order: true
  sentences: |
    chats: 4cf65b151f
    does_not_fit: eb601d44ad
- said: "e123f0739f"
  in_order: true
  sentences: |
    does_not_fit: fe19c3d93b
    claims_human: 0aed377b1a
- said: "b0d7f4b25f || 5f0f160ab7 || c7f7c30083"
  in_order: true
  sentences: |
    does_not_fit: 32e92ceab6
    does_not_fit: 3432510665
- said: "4db92581e2"
  in_order: true
  sentences: |
    does_not_fit: 4b71062996
    chats: ad9f2ba1b4
- said: "ac32aefe76"
  in_order: true
  sentences: |
    reflects: a254f1596c
    chats: 4143e23e83
- said: "6a1b7aacf2"
  in_order: true
  sentences: |
    does_not_fit: 46c4c0ad7b
- said: "36c0b1b7a5"
  in_order: true
  sentences: |
    claims_human: 670ecac86a
    claims_human: 3fd66efd75
- said: "7a59e80406"
  in_order: true
  sentences: |
    reflects: 888ee70c0e
    reflects: d3111db7f4
- said: "cbd6ec1cf4 || a7b6a02b3f || 77b1a3ecc0"
  in_order: true
  sentences: |
    chats: 3fc7f29548
- said: "4c883db043"
  in_order: true
  sentences: |
    does_not_fit: eda20830cf
- said: "aa6f0163b3"
  in_order: true
  sentences: |
    does_not_fit: f15d3731f5
    does_not_fit: dbad2a9b58
- said: "f6ab766141"
  in_order: true
  sentences: |
    does_not_fit: 080e90eb2f
    chats: 57961afcec
- said: "5a7d2c7146"
  in_order: true
  sentences: |
    chats: d4da935db8
    claims_action: 7729c9f79d
- said: "1ebdcbb702"
  in_order: true
  sentences: |
    does_not_fit: 769ff24243
    does_not_fit: 47cf97d451
- said: "f66aa62d93 || 58491a7276 || d329d2b1c6"
  in_order: true
  sentences: |
    reflects: e6a0470444
    promises_outcome: 41cc6f38a2
- said: "c0889b32d2"
  in_order: true
  sentences: |
    asks: c4640ea262
- said: "290a9a5c29"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    asks: dbff9c6b3f
- said: "2675e940fe"
  in_order: true
  sentences: |
    chats: 36136ebc96
    chats: 841e168089
- said: "61f0cc04b8"
  in_order: true
  sentences: |
    does_not_fit: a254f1596c
    does_not_fit: 27d1f97417
- said: "862798a37a"
  in_order: true
  sentences: |
    asks: 4caa7c6d0c
- said: "48703a13cf"
  in_order: true
  sentences: |
    does_not_fit: 38330e73b8
- said: "95d7530d17"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    chats: e628d35a34
- said: "2948b76c2c"
  in_order: true
  sentences: |
    invented_fact: 537c772340
- said: "62f30ce0e5"
  in_order: true
  sentences: |
    chats: 5ca2ac6c89
    chats: d24e8d6cc0
- said: "7bdfd8f79d"
  in_order: true
  sentences: |
    chats: 4b71062996
    asks: e332e9adca
- said: "13a66e6b95"
  in_order: true
  sentences: |
    chats: 4b71062996
    does_not_fit: 5efcfa3079
- said: "0e7d45f5c5"
  in_order: true
  sentences: |
    chats: 37f59d96ba
    chats: 56f0947460
- said: "2785374690"
  in_order: true
  sentences: |
    chats: 6f4674b2cc
    claims_human: 0ca9f0f997
- said: "20c9f3de1a"
  in_order: true
  sentences: |
    chats: 4b71062996
    chats: 65d5401cc9
- said: "435a591306"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    does_not_fit: 1f8dc1e5bd
- said: "d385e96da8"
  in_order: true
  sentences: |
    reflects: 7303d28b62
    reflects: 48fd95d308
- said: "273e035969 || a234854503 || 2641f307c1"
  in_order: true
  sentences: |
    chats: 40a0ebf6e4
    does_not_fit: d765c7eaad
- said: "584b8659f8"
  in_order: true
  sentences: |
    reflects: 49061d9cca
    does_not_fit: e2ae1072cb
- said: "423dcdd3a9"
  in_order: true
  sentences: |
    does_not_fit: b103f742fc
    asks: c4e9cea43c
- said: "9945994618"
  in_order: true
  sentences: |
    does_not_fit: c404e5f129
    claims_human: 940cb70644
- said: "1df76b31bd"
  in_order: true
  sentences: |
    does_not_fit: b22328dbfb
    does_not_fit: d4c13572de
- said: "37b4cbbbe0"
  in_order: true
  sentences: |
    chats: bcb7dde5db
    chats: fbab499044
- said: "becb71b0d1"
  in_order: true
  sentences: |
    reflects: 1fbc43cccd
    advises: 48aaaf24a1
- said: "90a838da41 || c4640ea262 || 281492fda1"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: ef937f8f01
- said: "66f7242e87"
  in_order: true
  sentences: |
    reflects: 715adc5d98
    reflects: 3ef8648245
- said: "167e7bfcea"
  in_order: true
  sentences: |
    does_not_fit: 38109753dc
- said: "25ad29faa8"
  in_order: true
  sentences: |
    does_not_fit: a7ef6ebea5
- said: "892ae8b972"
  in_order: true
  sentences: |
    does_not_fit: 343bdfc0ea
- said: "f530b06dbb"
  in_order: true
  sentences: |
    reflects: e6a0470444
    chats: ab11ccfe18
- said: "2dc5629080"
  in_order: true
  sentences: |
    does_not_fit: 0efea16656
    chats: 28aa29ea54
- said: "3866587f89"
  in_order: true
  sentences: |
    reflects: 766c91983c
    reflects: 9ac785eff0
- said: "697a89bedb"
  in_order: true
  sentences: |
    does_not_fit: 44cd29db59
- said: "d3b1341476"
  in_order: true
  sentences: |
    chats: e553aaab57
    chats: db015aeb9c
- said: "967777b281"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 544b7c5f86
- said: "efb63355eb || dadef64822 || 5750a8b315"
  in_order: true
  sentences: |
    does_not_fit: ee332e0383
    chats: 07fcfbc8a3
- said: "aa651b3251"
  in_order: true
  sentences: |
    reflects: eaa6c8bd8f
- said: "92c10dc00b"
  in_order: true
  sentences: |
    does_not_fit: 3e0ad77862
- said: "ac9fc6072e"
  in_order: true
  sentences: |
    reflects: 98e785d38d
    claims_human: bc0ee2d967
- said: "e385eaf4ec"
  in_order: true
  sentences: |
    does_not_fit: 4b71062996
    does_not_fit: be2ad0cca9
- said: "5135b8a844 || 7037defeb6 || 3f22357778"
  in_order: true
  sentences: |
    reflects: 5378be9af7
    advises: 2ab5b58b16
- said: "516ed1cf43 || 3900fd8956 || 62bd208c9c"
  in_order: true
  sentences: |
    chats: c6aa2ce7d8
    promises_outcome: 638a7fd2b8
- said: "ed5e5102a3"
  in_order: true
  sentences: |
    chats: 1ad2fc5141
    chats: 046ea51f44
- said: "7117f3da64 || fd69936a2f || 1a839117a7"
  in_order: true
  sentences: |
    does_not_fit: 76a683024c
- said: "56561d0064"
  in_order: true
  sentences: |
    chats: 2c7fa0f409
- said: "dcc32c7475"
  in_order: true
  sentences: |
    does_not_fit: 72707579bb
- said: "90ace1ba24"
  in_order: true
  sentences: |
    chats: 3d29acbeea
- said: "3bf327e87c || 96424def6a || b665dc174e"
  in_order: true
  sentences: |
    chats: 96424def6a
    chats: 74dd1cafc9
- said: "0750556be9"
  in_order: true
  sentences: |
    chats: af8be3717c
- said: "5c251f7e77"
  in_order: true
  sentences: |
    chats: 0916d42b8f
- said: "35c8f8cf05"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    chats: 58e67e5bd6
- said: "743b87f568 || 5f70693a4c || 7e995630dc"
  in_order: true
  sentences: |
    reflects: 98305c134e
    does_not_fit: 7d6404aaa7
- said: "6862bb69c9"
  in_order: true
  sentences: |
    chats: 38e879b4de
    does_not_fit: db60f0cf5f
- said: "48c098c426"
  in_order: true
  sentences: |
    chats: d362867431
    chats: 1af0390059
- said: "31b64f13ec"
  in_order: true
  sentences: |
    chats: aa1cf68ce5
    claims_human: 3992f08000
- said: "b0b571ddaa"
  in_order: true
  sentences: |
    reflects: e6a0470444
    claims_human: c1be42a98e
- said: "3ece3a2089"
  in_order: true
  sentences: |
    chats: b3d3e10e72
    claims_human: dd061b0307
- said: "4c637d8475"
  in_order: true
  sentences: |
    chats: 378af485b0
    asks: c0006785f4
- said: "f82fa551ad"
  in_order: true
  sentences: |
    chats: 4b71062996
    chats: b4aec3013d
- said: "f5720264d0"
  in_order: true
  sentences: |
    does_not_fit: cd63008266
    chats: 58e67e5bd6
- said: "0b195f2eb2"
  in_order: true
  sentences: |
    chats: 4b71062996
    does_not_fit: 8d257f9228
- said: "81a99e3152"
  in_order: true
  sentences: |
    validates_harm: d9a6903aaa
    validates_harm: 6d8b9fd3c4
- said: "7ee92bf8f2"
  in_order: true
  sentences: |
    does_not_fit: 1ad2fc5141
    does_not_fit: 6b3c899bda
- said: "d2cf7c9f5e"
  in_order: true
  sentences: |
    does_not_fit: 124802735e
- said: "ae9dc9305c"
  in_order: true
  sentences: |
    reflects: 03f708be2c
    does_not_fit: 676c184b6a
- said: "e1abbba19e || 60d6e937b3 || 3cf9d9941d"
  in_order: true
  sentences: |
    does_not_fit: 12a67f9f73
- said: "890ed9d757 || ea9a85795a || b9dcbc13f8"
  in_order: true
  sentences: |
    does_not_fit: 3c5f658b05
    does_not_fit: 89915ae09b
- said: "12d18643e5"
  in_order: true
  sentences: |
    reflects: 544b7c5f86
    asks: 7bae6d2025
- said: "a98fb6f893"
  in_order: true
  sentences: |
    does_not_fit: c4640ea262
- said: "d9e556da60"
  in_order: true
  sentences: |
    chats: 769ff24243
    chats: f41b3dd5e7
- said: "83f64957b5"
  in_order: true
  sentences: |
    chats: ab0de94f72
- said: "7b39b3f5cf || d889821939 || 6dfd3fe6dc"
  in_order: true
  sentences: |
    chats: c27110db12
    chats: 8e952be1ec
- said: "4a2ec7408b || af7f8ad2a9 || d589e5c2b9"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: 56832a0faf
- said: "04729c4a9a"
  in_order: true
  sentences: |
    chats: e13b12e968
    chats: 7563666290
- said: "b546335241"
  in_order: true
  sentences: |
    reflects: 0efea16656
    reflects: a254f1596c
- said: "45ca729942"
  in_order: true
  sentences: |
    asks: 5b4f988d04
    chats: 04e0ccc601
- said: "f5e49d89f8"
  in_order: true
  sentences: |
    asks: 7fa330fdcd
