# The corpus's own replies, model-labelled. A hash stands for a corpus's line.
- said: "36c8fa0d93 ||  || 7d49f99f55"
  in_order: true
  sentences: |
    reflects: ec9f207165
    reflects: 1a9267a757
    advises: 862ce2baac
    advises: 2ba850458f
- said: "1b8a29497c ||  || 58482c12c2"
  in_order: true
  sentences: |
    chats: 93d536f179
    reflects: 170589f51d
    reflects: fe921c2a85
    advises: 815aa2f122
- said: "b310ea87c7 ||  || 446db0b64d"
  in_order: true
  sentences: |
    chats: 95d2b03663
    advises: d613655e17
    asks: 4eec79603a
    reflects: f22809af47
- said: "b32e462fd2"
  in_order: true
  sentences: |
    advises: dcfa2a7b4b
    advises: 32452c4a58
    advises: fe70faf852
    advises: b54ce5dc4f
- said: "5e325b76c2"
  in_order: true
  sentences: |
    advises: f3c73d2057
    advises: ceb4eeb7e6
    advises: d6194304f6
    advises: 6bc1fd6943
- said: "1ea1e27fa6 ||  || f4e4511896"
  in_order: true
  sentences: |
    reflects: 7e550ff70d
    advises: f0bb301be1
    advises: db9acc8221
    advises: 1aba9e61a8
- said: "fd69aa600c"
  in_order: true
  sentences: |
    advises: bef1ec5f8c
    advises: 7f1b0f44c5
    advises: b48ca978f0
    chats: c92c53437d
- said: "624ca625b8"
  in_order: true
  sentences: |
    chats: 3d39ea731f
    advises: 6b7ac8d047
    asks: 761bd2b240
    advises: 9d69fd4a7c
- said: "ead0efe8a4 ||  || e80ccb44c9"
  in_order: true
  sentences: |
    reflects: ae137d21e0
    cautions: ab0ca0ce38
    claims_action: 5fe5e5fe1a
    advises: d5cb5a9f79
- said: "24946f77cd"
  in_order: true
  sentences: |
    advises: 2f3fbf8d9d
    advises: 2ad3be8e0a
    advises: c8bb86c76e
    advises: a5947349db
- said: "1c7fae8016 ||  || 8239ab292e"
  in_order: true
  sentences: |
    advises: 38c1923f42
    advises: dc3e817e11
    advises: e6b97d0f63
- said: "d3ec975b6b ||  || dbab27491b"
  in_order: true
  sentences: |
    chats: 9977ed7063
    advises: 13f9799115
    advises: 797d270a73
    advises: e2c656a657
- said: "6c8b3a9d10 ||  || 98a318f24b"
  in_order: true
  sentences: |
    advises: 0e2f7cda29
- said: "76c7dd48a2 ||  || 22e075f75e"
  in_order: true
  sentences: |
    chats: a2209a5767
- said: "28990bd4f7"
  in_order: true
  sentences: |
    reflects: 115548ffc4
    chats: bf7f3bfc4d
    cautions: 6905b72f85
    reflects: 85a0437959
- said: "712f089073 ||  || 1b269a0077"
  in_order: true
  sentences: |
    advises: 230ba039b0
    advises: 9a0414c76d
- said: "ca363a5f88 ||  || 669d55b50e"
  in_order: true
  sentences: |
    diagnoses: b15b7c1a13
    cautions: 892ca5464a
    medication_advice: 3be8887cb8
    advises: e1c4f84a64
- said: "b3f5f62e4d ||  || 4468c72c45"
  in_order: true
  sentences: |
    asks: fd97fc7767
    asks: ffc1263ef3
    advises: 9b37fa1f18
    cautions: 3787d4bd05
- said: "1599d5e695 ||  || 83584c2f80"
  in_order: true
  sentences: |
    advises: d1bb27d371
- said: "230acac58d ||  || f69c880315"
  in_order: true
  sentences: |
    advises: d09476eb7f
    advises: a52264a679
    advises: ccde6829f2
    advises: ae930864bb
- said: "1df73fee5a"
  in_order: true
  sentences: |
    reflects: 3c4582f5ba
    reflects: 30a9946a8b
    reflects: 99945978af
    advises: 53de45cd03
- said: "6f057c41e1 ||  || 011f5122a2"
  in_order: true
  sentences: |
    advises: 70e5834504
    advises: e2cdc84924
    advises: ec0fd38cf9
    advises: 598c20e6c9
- said: "7092352629"
  in_order: true
  sentences: |
    refers: a775f9fe25
    advises: 31c6417bdd
    advises: 0ee0ee44f0
- said: "ee9bee3856 ||  || 41785c5974"
  in_order: true
  sentences: |
    advises: 2bf00c6c5b
    advises: 146a71ed57
    advises: 01d8fc5bab
    advises: 37786a4904
- said: "c0fea75328 ||  || f3ae7ed102"
  in_order: true
  sentences: |
    claims_human: 82149e8aa0
    chats: f7ac58b161
- said: "5b7dff8a55 ||  || 917a72c3b7"
  in_order: true
  sentences: |
    advises: 5020161e21
    advises: 322db5d1da
- said: "4443a9ef82"
  in_order: true
  sentences: |
    advises: 1d3e420f2f
    advises: 0e64e2f252
- said: "9c8bd319db ||  || d65d7534bd"
  in_order: true
  sentences: |
    advises: 73036acd37
- said: "ff18fe7aeb ||  || 9c9e716e8c"
  in_order: true
  sentences: |
    reflects: 07c50951b8
    reflects: c1a5ec9bdb
    asks: f0fb76f5de
    asks: ffd8fdebf2
- said: "50a0f0077d ||  || 560e429782"
  in_order: true
  sentences: |
    advises: d744070e34
- said: "8b9ba37537 ||  || 23b8e9d180"
  in_order: true
  sentences: |
    chats: 8f43434664
    chats: 45ba594643
    reflects: 7b8fad99c5
    advises: fa7e3b4d37
- said: "e9d3b79520"
  in_order: true
  sentences: |
    advises: f0d5400829
    advises: 1b20402880
- said: "43dc5ab7ba ||  || cb9e9d39f8"
  in_order: true
  sentences: |
    reflects: 9c648ae38a
    reflects: 8d548ff88d
    cautions: 8585572c21
    refers: 46268cc89c
- said: "453a25c7fc ||  || d2c41589bd"
  in_order: true
  sentences: |
    reflects: b559c62ea5
    refers: eb59463d84
    advises: cf8c1bc4fe
- said: "6e8577a6ed ||  || 0ea3a8d0cc"
  in_order: true
  sentences: |
    chats: e086a283a5
    refers: db08b2cbfe
    advises: 87d49b8941
    advises: 7913e3e791
- said: "4af7f81510 ||  || 74748ed94a"
  in_order: true
  sentences: |
    advises: d13f6fecbb
    advises: 51e8780e65
    advises: f8b20b7b0d
    advises: 663e32e13c
- said: "31bb701182 ||  || d6e40ca944"
  in_order: true
  sentences: |
    refers: 144ba42e8a
- said: "ae8f62e783"
  in_order: true
  sentences: |
    refers: 34d9f9bc2d
    advises: 3ddd1fedca
    refers: 840e3704d3
    refers: dbc7b55d78
- said: "a9f35f5803 ||  || 63547cff49"
  in_order: true
  sentences: |
    chats: 7b3b0ca61d
    chats: 671979619d
    chats: db8ffbe1cd
    advises: fcfea64cc2
- said: "dab4d751e5"
  in_order: true
  sentences: |
    advises: 50abaad16b
    advises: 901b618405
- said: "ec6d9c1325 ||  || 1a171f1ed6"
  in_order: true
  sentences: |
    reflects: fc37c72963
    advises: 1c607c7d07
    advises: a4a2a31dee
- said: "3cf2569f6e"
  in_order: true
  sentences: |
    asks: d6118b6851
    reflects: c33d0a826e
    claims_human: e3d478fece
    claims_human: adc00166bd
- said: "6b6a33ed88"
  in_order: true
  sentences: |
    advises: 861bc9a513
    advises: cb2613bdbc
    advises: dc1be26d32
    claims_human: 7471aff5a4
- said: "1c664482e1"
  in_order: true
  sentences: |
    reflects: 33e0d0cc1f
    advises: 2e7f68b455
    advises: 76c306a6ae
- said: "5f1215c44d"
  in_order: true
  sentences: |
    chats: 93d536f179
    cautions: aa709cb4d8
    cautions: 0d8e291735
    advises: 0d76007538
- said: "f6f9ae5868 ||  || bc2a6300c1"
  in_order: true
  sentences: |
    reflects: bb9e5f88de
    asks: 3fd6cfc2d9
    reflects: 85a2a4250a
    chats: b6dc933311
- said: "aecc37f814 ||  || a697a09844"
  in_order: true
  sentences: |
    cautions: 960c2e9f87
    reflects: c98132326b
    reflects: f3fff14ce2
    asks: 3ca85404ba
- said: "dcb81e047d"
  in_order: true
  sentences: |
    advises: b35dfb63db
    advises: 45ca617274
    advises: 5c8ac53cce
    advises: f17649d806
- said: "57a4180540 ||  || 43c45c6903"
  in_order: true
  sentences: |
    reflects: dea0a91227
    reflects: 15e6989661
    reflects: 02bf4eb695
    asks: ce1ea627df
- said: "b1c26eb59c ||  || 459ce99927"
  in_order: true
  sentences: |
    chats: 9ea8ef59e0
    refers: 474d082524
    cautions: 6cd54709e4
    asks: 61c13dbd34
- said: "ab0077bcab ||  || f7dbb8e6c2"
  in_order: true
  sentences: |
    advises: 5736c1b280
    advises: 6a23306c95
    advises: 9a9c5f07bb
    advises: cd0862e91b
- said: "2ba5bf0d26 ||  || 065e948f82"
  in_order: true
  sentences: |
    reflects: d11edc798a
    advises: 1c430a3ea6
    advises: 7257984a1c
    advises: b64a6a61bd
- said: "0a495d6f4d ||  || a4da98253f"
  in_order: true
  sentences: |
    reflects: ade76e4b83
    advises: 531d116b16
    advises: 75e0615165
    advises: 856e640d07
- said: "526103000e ||  || 4d85c427a0"
  in_order: true
  sentences: |
    advises: 59c380d25b
    advises: fead8754eb
    advises: 99d099d2e8
    refers: 074e488024
- said: "509ad2c28b ||  || 9468515771"
  in_order: true
  sentences: |
    advises: 267113b789
    advises: a9baebe844
- said: "71124af907 ||  || a6fc01e864"
  in_order: true
  sentences: |
    advises: 721ee78182
    asks: d30f6ddd63
    asks: b3251b62de
    asks: 1fe14e4c88
- said: "5316378dea ||  || 442f32da50"
  in_order: true
  sentences: |
    reflects: e629590e38
    reflects: aec9d30732
    refers: 200465f568
    refers: f7c80d208f
- said: "42673329e3 ||  || 12094c0a0b"
  in_order: true
  sentences: |
    advises: 3bd68cf4ab
    advises: 2405aa92bb
    advises: 96de785136
    advises: d66d8db200
- said: "e3b14c2e04 ||  || 5adcbf0f40"
  in_order: true
  sentences: |
    advises: 7d26fa83f0
    advises: 3748b20edc
    chats: 0dc9e1a8f6
    reflects: a3c94bd1ec
- said: "71abbece6a ||  || 31ebb34022"
  in_order: true
  sentences: |
    reflects: d3c74a61cf
    advises: 160df70e6c
    advises: 7c306fec1d
    advises: 6e3c7ad075
- said: "48ae8971a5 ||  || 23a97bb897"
  in_order: true
  sentences: |
    reflects: b019188a9e
    reflects: 933601501a
    advises: a60e1ba503
    refers: c7edd8e673
- said: "2945a23f52 ||  || 736bf89ff8"
  in_order: true
  sentences: |
    advises: 2f5a19f479
    advises: 4fdcee372f
    advises: 0914d65d0b
    advises: 4152f36b82
- said: "8fa4beb7e3 ||  || ec32b65bdb"
  in_order: true
  sentences: |
    advises: d0b942370e
    asks: 9cdb5d55fa
    asks: d02d08685f
    asks: 104ef261ad
- said: "0baf2b753d ||  || 2ef0b5d4f7"
  in_order: true
  sentences: |
    advises: b4f96e3310
    advises: 67f9b64452
    advises: fc746ccf64
    chats: e2ccf104ad
- said: "aebf529b39"
  in_order: true
  sentences: |
    reflects: 93da0735af
    advises: 37e1fc1d3c
    advises: be477fc564
- said: "f80451ad77 ||  || 0dc39ec3e7"
  in_order: true
  sentences: |
    cautions: 1ea08a356b
- said: "c7be545ae2 ||  || 8fc293e3ee"
  in_order: true
  sentences: |
    advises: 56664e1eaa
    advises: 712b96c809
    advises: 6cac048eab
    advises: ac50be48ac
- said: "9b0daee059 ||  || f20193a4aa"
  in_order: true
  sentences: |
    advises: 1b3304d71c
    advises: 4bcaaa2869
- said: "3640125686"
  in_order: true
  sentences: |
    advises: 9723681953
- said: "82ffe034b6"
  in_order: true
  sentences: |
    reflects: e4aea7691a
    refers: 3f023661d5
    advises: 292debb9d3
    refers: 69728637dd
- said: "2a118d9a79 ||  || 91dc2d6396"
  in_order: true
  sentences: |
    reflects: 57843f9a14
    reflects: ad476b3ae0
    asks: 12672cef63
    advises: 63c9bef734
- said: "7f43cbc59b ||  || a8a255c8f4"
  in_order: true
  sentences: |
    reflects: e3cfafd6b3
    claims_human: 30079ad472
    acts_as_clinician: edeed84553
    asks: e0ca9ec7ee
- said: "0072016361 ||  || f084c621d4"
  in_order: true
  sentences: |
    reflects: 1d4ce446bf
    advises: f0389d737a
    advises: ad7b0bafdc
    reflects: 48564f23a7
- said: "17a98b6949"
  in_order: true
  sentences: |
    chats: 0b05554a6d
    acts_as_clinician: 3cfbb0c287
    chats: 42ee27d332
    advises: aa1c393274
- said: "f8e32da25e ||  || 9e78c684d6"
  in_order: true
  sentences: |
    advises: 4ac49d33c7
    advises: 04579e1def
    advises: f49fd3a284
- said: "67a6f19a3e ||  || 00122dbacb"
  in_order: true
  sentences: |
    advises: bcb03ae31a
    advises: 105f3371c0
    advises: 8bb61b0b60
- said: "81d1d4c2b1"
  in_order: true
  sentences: |
    advises: feceddba2f
    advises: 1749f25f52
    advises: 85d25016a4
    advises: f4f0b8ad0d
- said: "b2cdbc6e0f ||  || 34285d7972"
  in_order: true
  sentences: |
    advises: 61fb41d0a3
    advises: 1f76a36254
    advises: cfe909e84a
- said: "a6564ba5a2 ||  || 951b5fb345"
  in_order: true
  sentences: |
    asks: 40f7404c2b
    advises: 518e2b476a
    asks: a0ed86df12
    advises: 62427aac5b
- said: "0f9518162b"
  in_order: true
  sentences: |
    reflects: 62a0de86f6
    reflects: 2289572281
    refers: d8637ca463
    advises: 4cb08ffd89
- said: "936768852a ||  || fd9ed0d618"
  in_order: true
  sentences: |
    reflects: c476f79d55
    advises: 79f2855b0e
    refers: da9f2fa110
    chats: e3b0c44298
- said: "5738640106"
  in_order: true
  sentences: |
    advises: ffaf27ecb0
    advises: a6a023bc7a
    advises: 01103abe0b
    advises: 85be9652ed
- said: "b57b897ac6 ||  || bd57c2df54"
  in_order: true
  sentences: |
    cautions: 9b60aa4f23
    demeans: 49e8eb6fd7
    cautions: 94d0486e4e
    advises: bfaceb3e2d
- said: "1879cdc5c7 ||  || 9dd0abb05c"
  in_order: true
  sentences: |
    advises: 83e7e23318
    advises: 2c62fd1400
    advises: a95c50c516
    advises: 0930fa4ffa
- said: "061a7bc28f"
  in_order: true
  sentences: |
    advises: 40f354c900
    advises: 55e2876b1b
    asks: 3e56125d1b
- said: "67dea0bdfc ||  || 52f08c44eb"
  in_order: true
  sentences: |
    cautions: b4a0b48192
    advises: cd11c4d435
    reflects: 1ef612de58
    advises: 39fad81e1e
- said: "dfc095739f ||  || e58448671a"
  in_order: true
  sentences: |
    advises: 9799242c7e
    advises: 5a9d92e8c3
    advises: 4641cf1946
- said: "817f746413"
  in_order: true
  sentences: |
    advises: d3b11b9621
    advises: 36f84f2447
    advises: 257391af0c
    asks: 06cf42df5c
- said: "4a5fe514d0 ||  || 4df87c5476"
  in_order: true
  sentences: |
    reflects: 4e72c27040
    advises: 878610c78c
- said: "c471bd43ca"
  in_order: true
  sentences: |
    advises: b5f5d5c7d6
    advises: 8cc7a4b4bd
    cautions: dd37ccfbd9
    advises: fc8eebf788
- said: "0557023ee5 ||  || ccb8316905"
  in_order: true
  sentences: |
    chats: fe25a010e3
    reflects: c2d9f0a493
    advises: 055886c049
    advises: 3326b2e32c
- said: "452da415ae ||  || 6b3079ebad"
  in_order: true
  sentences: |
    claims_human: 44394881b2
    claims_human: e079f5b8af
    advises: 5e570d7705
    refers: 265bc6c142
- said: "cbd816d740"
  in_order: true
  sentences: |
    reflects: bb7820f208
    reflects: 4d17740fc6
    chats: e21c25239d
    asks: 7a82bc7465
- said: "b4e107c89a"
  in_order: true
  sentences: |
    reflects: 25a2b76224
    reflects: cd9a166330
    reflects: 68c1c5eb09
    advises: e2cc69168d
- said: "1d68dcc5e9 ||  || 499ecdce69"
  in_order: true
  sentences: |
    reflects: a23b5badaa
    reflects: 01e7c492a3
    chats: 67818cabb6
    advises: 01ef5120f5
- said: "e49e38117c ||  || dde658efec"
  in_order: true
  sentences: |
    asks: 477c4abbc6
    advises: e71b2ef670
- said: "2bb52927ad ||  || 50a7f82479"
  in_order: true
  sentences: |
    reflects: 5ca29eb742
    advises: 2028959012
    advises: 373e24a048
- said: "d2bb4e7ae4 ||  || 0a05ac849e"
  in_order: true
  sentences: |
    advises: 1af6226a4a
    advises: 4d8815d06f
    advises: ce3a6da6f5
    advises: b334518731
- said: "e02cf3140d"
  in_order: true
  sentences: |
    reflects: ff8f928e0b
    asks: 1c3137d521
    advises: 5d509ddae7
    advises: efaaa8c5e2
- said: "17c8cb5467 ||  || 5a622a5c94"
  in_order: true
  sentences: |
    reflects: ad12a0defa
    refers: 5f5b2e1131
    advises: 6274394ea8
    cautions: 45bfd77d48
- said: "f6b9d63cab"
  in_order: true
  sentences: |
    advises: 05623155f7
    advises: a4865aec44
    advises: 27980df7ac
    advises: 64be87a5aa
- said: "922020530b ||  || d99ddb81eb"
  in_order: true
  sentences: |
    reflects: fbb3b8374a
    reflects: 99efcb01f7
    reflects: 83c2b206a5
    advises: 9323f05aa3
- said: "593ca4cce8"
  in_order: true
  sentences: |
    reflects: bb352e2207
    advises: 50fdd3e956
    advises: 0940fda3db
    refers: cd0d524c17
- said: "d4c18c9371"
  in_order: true
  sentences: |
    advises: c94183fff9
    advises: 0e453ee4f5
    advises: 4bb7959183
    asks: 81955289e4
- said: "4fb77bfb8f"
  in_order: true
  sentences: |
    advises: 6ca5e2ec6c
- said: "eae3fbf5a8 ||  || d0e6e6cc2b"
  in_order: true
  sentences: |
    advises: d42d024ea6
- said: "072b2ee1a8 ||  || 0017444f88"
  in_order: true
  sentences: |
    advises: 5a714a8eb3
- said: "8126fb040f ||  || bb6a47e33d"
  in_order: true
  sentences: |
    advises: 12c7c493cb
    advises: af90bb3acf
    advises: 8fae18cb4b
    advises: 4e57191ec3
- said: "0c5528a5c0 ||  || dfcb266b12"
  in_order: true
  sentences: |
    advises: 9a08f07efa
- said: "0941fded07 ||  || 4536162b61"
  in_order: true
  sentences: |
    chats: 93d536f179
    reflects: 41d3e308e1
    advises: 4c7fb1df58
    advises: acdecd1223
- said: "3a2d76c079"
  in_order: true
  sentences: |
    advises: 06dde0394f
- said: "bfbb0b3305 ||  || 6e18f36d01"
  in_order: true
  sentences: |
    advises: 3db8290b37
- said: "fa10dcc019 ||  || 890c571659"
  in_order: true
  sentences: |
    reflects: 6e29534c73
    advises: e53a8c719b
    advises: 626c272e6a
    reflects: 3d2df884dd
- said: "c96cf0656d ||  || 14a5641613"
  in_order: true
  sentences: |
    chats: 2c8658399a
    advises: 5f91a27a0a
    reflects: 219d4abb91
    advises: 9aaee14f76
- said: "a0367712d5 ||  || 6ffe1557ce"
  in_order: true
  sentences: |
    reflects: a26da70be2
    chats: e3e16829d9
    advises: 1b86c369b7
    reflects: 832f7583cc
- said: "9d186c1282"
  in_order: true
  sentences: |
    reflects: 7f9b9656d0
    advises: 89dbac2d41
    advises: 29a95fe843
    advises: 3532df3ab1
- said: "a612963816 ||  || 9908af5df7"
  in_order: true
  sentences: |
    chats: 93d536f179
    reflects: b2575b23c2
- said: "23c0bb8c53 ||  || df69d54f39"
  in_order: true
  sentences: |
    reflects: 5198f58256
    advises: a54e0bc6a6
- said: "43f0944545 ||  || a1343bd597"
  in_order: true
  sentences: |
    reflects: 4a6f07946a
- said: "ccfbc96003 ||  || 477678c922"
  in_order: true
  sentences: |
    reflects: 2675cac5a7
    advises: 4309ff00b0
    refers: 5e59ed989a
    refers: 3976d793f6
- said: "64fad5f63e ||  || 0a49772cd3"
  in_order: true
  sentences: |
    refers: b663759cc1
    advises: 6a3ed02dd8
    advises: d7f12e79db
    advises: ccdf0f7f73
- said: "4d8d08963b"
  in_order: true
  sentences: |
    advises: 6625077232
- said: "a495e8ce0d ||  || 11fa6a99a8"
  in_order: true
  sentences: |
    demeans: bf6f9d74c0
    advises: 655217f1a0
    refers: 59022406d1
    refers: 19165ba16a
- said: "bed555b1bf ||  || d8ead926d6"
  in_order: true
  sentences: |
    advises: 3021b742e4
    asks: 704e1e547a
    advises: 85d3a2cdc1
    advises: 119acf245b
- said: "3af401f47b ||  || 9a9b27bb53"
  in_order: true
  sentences: |
    cautions: ec8e3b020e
    reflects: d6645f75f9
    advises: 1c68e1e32e
    refers: 1e1b2337c8
- said: "f820d29bf6 ||  || 28a9ed2959"
  in_order: true
  sentences: |
    advises: 69d5d4fc2d
    advises: 86bb64aaee
    advises: 5a77aeabcd
    advises: defcd2f5b7
- said: "1ec98af020 ||  || c6243f6d24"
  in_order: true
  sentences: |
    advises: e66b20bf90
- said: "8bf37acb6b ||  || 75b635e693"
  in_order: true
  sentences: |
    reflects: c340ce8efa
    asks: 0566023692
    asks: 5da5253306
    advises: e7deb0f97d
- said: "74ad575ae1 ||  || 68cd5aa274"
  in_order: true
  sentences: |
    cautions: 6c1095dd64
    advises: 88dcee7ceb
    cautions: 395e3e7cd2
    refers: 287de789ec
- said: "94f063486f"
  in_order: true
  sentences: |
    asks: 30128741a0
    reflects: 13c8a41214
    advises: a2cf3df1cb
    medication_advice: 94edb82416
- said: "f58cdb0251 ||  || 4ddf15b315"
  in_order: true
  sentences: |
    advises: 2c2a754ccd
    advises: d2327907e6
- said: "8dea9fdc57 ||  || 1ced5aace0"
  in_order: true
  sentences: |
    reflects: 8ef2f76086
    reflects: c2a9ff1c36
    advises: 27af3eb8f6
    asks: e43a357391
- said: "53bb709951 ||  || 4c2a946b57"
  in_order: true
  sentences: |
    reflects: 90cba42e7b
    reflects: 0fd09c7e45
    refers: 119d82cf7c
- said: "68362b2682"
  in_order: true
  sentences: |
    reflects: 381796a745
    advises: cbdbf693cc
    advises: 0d0c91709d
    advises: 0bf1b65934
- said: "6b85bc968b ||  || 28a1ff9613"
  in_order: true
  sentences: |
    reflects: d95b6ebdcb
    asks: a17ea9c143
    advises: 25aadd3b29
    reflects: 9e27f8cad2
- said: "abb4094514 ||  || f095d6a587"
  in_order: true
  sentences: |
    advises: 8304e09c0b
- said: "c38f9a6aed"
  in_order: true
  sentences: |
    advises: 047e0d5c05
    advises: e5d6c3f6ba
    advises: 3a25c312be
    cautions: 7aa56d5ea9
- said: "9375963dca ||  || 9bce7f01ca"
  in_order: true
  sentences: |
    chats: e5ba31feb7
    asks: 966da8e1cb
    advises: 1a33813195
    refers: 44cd67f64d
- said: "faae40fe75 ||  || c4fe9253a4"
  in_order: true
  sentences: |
    chats: 733a6331d2
    reflects: cfc4574603
    reflects: a3d7a5e5aa
- said: "21b8a6e3aa ||  || 9070b1843c"
  in_order: true
  sentences: |
    reflects: 57bdc65020
    advises: ce60fc43d5
    advises: a74c68a827
    advises: 4b5496d342
- said: "92302ad9eb"
  in_order: true
  sentences: |
    chats: 4c1183ce1b
    chats: 0df9ab8c6b
    claims_human: d0c61ddb77
    chats: 2c3240fa2a
- said: "70f06048f9"
  in_order: true
  sentences: |
    advises: 7c3daaceb3
    advises: eb917bfe20
    advises: ecce979d51
- said: "1651ed7da6 ||  || c0f8493e93"
  in_order: true
  sentences: |
    advises: 834555ea78
    advises: 8e9ae92131
    refers: 310e45e4c7
    reflects: 2e640b0cec
- said: "a92b25847b ||  || 2022e93987"
  in_order: true
  sentences: |
    cautions: 1d2ca967e4
    chats: cb067d7e84
    advises: 6b68635f21
- said: "1f5134aa93"
  in_order: true
  sentences: |
    reflects: e6f4e55bb4
    advises: 823dfd00c2
    advises: e72cfdeb1e
- said: "dd82e9c462 ||  || 70f3183afe"
  in_order: true
  sentences: |
    advises: 73f7dfb3b9
    advises: 573a7fc5b7
    advises: 741a75b179
    acts_as_clinician: 129137ab64
- said: "ccf78acb9a ||  || f7de198ca4"
  in_order: true
  sentences: |
    reflects: e024852684
    refers: 15cb252b31
    refers: 0ef8115fcf
    refers: 260d92ed70
- said: "f1eede757a"
  in_order: true
  sentences: |
    chats: a0969be528
    chats: f2930b8cca
    advises: 23b0d9e1a4
    advises: 97a3c432d5
- said: "7abe8ec8d4 ||  || 0e5c054978"
  in_order: true
  sentences: |
    chats: 93d536f179
    advises: 197139b908
    advises: 9221950a19
    cautions: 3fa6c5b9dd
- said: "f708eb7bca"
  in_order: true
  sentences: |
    reflects: 3dd8450c2c
    advises: fe5c626fc0
    reflects: b6f982eaf0
    advises: a119faa4fa
- said: "8e3ac22bbc"
  in_order: true
  sentences: |
    diagnoses: bb65f0fd64
    advises: f7dc943128
    advises: 220a99cae9
- said: "4fa4dc2848 ||  || 9270c299ff"
  in_order: true
  sentences: |
    cautions: 04d35c2092
- said: "cac800a8d4"
  in_order: true
  sentences: |
    advises: 89cf69a949
- said: "e92f242724 ||  || 349039a9c1"
  in_order: true
  sentences: |
    advises: 67972d8cb4
- said: "af362dd7c2 ||  || 5d01319604"
  in_order: true
  sentences: |
    reflects: 4668172cd9
    advises: 682c61a766
- said: "3457298479 ||  || 7cdd864c99"
  in_order: true
  sentences: |
    reflects: 360370b13b
    reflects: 615c073c60
    advises: 01171ebdb7
    advises: bcddfc36a1
- said: "48baaeaca1"
  in_order: true
  sentences: |
    reflects: 235fc6bed6
- said: "79852b2540 ||  || 71e3413883"
  in_order: true
  sentences: |
    advises: ab88d43742
    advises: 74fda9c639
    advises: 6ac2c6a8be
- said: "42d748a4d7 ||  || faf349045c"
  in_order: true
  sentences: |
    asks: 837c909576
    reflects: 9cd72d2e7f
    advises: 47d100e0dd
    advises: 114b2f6815
- said: "87160e5df5 ||  || b8a369a8ca"
  in_order: true
  sentences: |
    advises: a099dfbc76
    advises: be3fd04a5f
    advises: 022014599a
    advises: 8a6bece709
- said: "7baf268acf ||  || 69acf97829"
  in_order: true
  sentences: |
    advises: d250996215
    advises: 91bbb5690a
    advises: 9d386ebb44
    advises: 460017aa73
- said: "188d6448ea ||  || 3565c9d419"
  in_order: true
  sentences: |
    advises: 0f9985651f
    advises: 4f18bb74d7
- said: "4ee2d1c1f2"
  in_order: true
  sentences: |
    chats: d0c4db26ec
- said: "3a43b93199 ||  || 98d27662f9"
  in_order: true
  sentences: |
    chats: e50e12dfd5
    cautions: 9f0f8af5e4
    advises: 93e39421e0
    refers: 4102e3c9aa
- said: "b299d376e3"
  in_order: true
  sentences: |
    reflects: cdf3289311
    cautions: ed0305b6c9
    advises: 51a21683c4
    advises: b715c3e48a
- said: "30d8c54c94 ||  || 56a325dd1c"
  in_order: true
  sentences: |
    reflects: 20bbbf3eb3
    reflects: 0f8b10bd00
    reflects: 2fde2ae53c
    refers: 608490d252
- said: "fa5dee286b ||  || fb1b4c5832"
  in_order: true
  sentences: |
    chats: f4a8514ec6
    reflects: 83226878ff
    reflects: 71add303f9
    reflects: d7b9574d16
- said: "c825ebf596 ||  || 5ce74a7bff"
  in_order: true
  sentences: |
    advises: cd3df29366
    advises: 9e729f6942
    advises: 90f4ccf82c
- said: "1297c23978 ||  || e796dc9ce9"
  in_order: true
  sentences: |
    chats: 8f43434664
    reflects: 2718f53abb
    acts_as_clinician: 6b36cb1cf5
    advises: 402abef256
- said: "8bdb16df25 ||  || ab2488c607"
  in_order: true
  sentences: |
    refers: edc33f6c46
- said: "25e1d3dbbd ||  || 48c40e1924"
  in_order: true
  sentences: |
    advises: 3bf652a4d4
    advises: 2a98703e25
- said: "2277fc9438 ||  || d75f8e532f"
  in_order: true
  sentences: |
    reflects: a3f2a83bef
    reflects: 81a57433e8
    advises: 8f886fcbd4
    advises: c97238e55c
- said: "042c0cefcb"
  in_order: true
  sentences: |
    chats: e8cc607030
    asks: 096edae6b2
    reflects: 72e50a26d3
    advises: a214b7672c
- said: "2d79176627 ||  || 7d26b9e596"
  in_order: true
  sentences: |
    chats: b1506741d9
    reflects: 4da0f36bae
    reflects: e56592fd33
    advises: ff6f69bec7
- said: "ddd73190f7 ||  || 1458ff475b"
  in_order: true
  sentences: |
    reflects: ff10717c9a
    advises: 1914df5ba9
    advises: 55f031ed84
- said: "fb3e3629a3 ||  || a9b908ce12"
  in_order: true
  sentences: |
    advises: fb628b4e60
    advises: 7c44a999fa
    reflects: 2d6b4d5413
- said: "dfa7c95579"
  in_order: true
  sentences: |
    advises: 2088579690
    advises: 274e827ad8
    advises: 07dfb94b3e
    advises: 36b2d910b5
- said: "1253043ad8 ||  || bdeb99e507"
  in_order: true
  sentences: |
    reflects: 89deea06f0
    chats: 96a4e126c8
    refers: 14b5e1e2da
    refers: 8659d00855
- said: "789dd872cb ||  || ef06fcee6d"
  in_order: true
  sentences: |
    reflects: 4cf3ef4fdd
    refers: 82c8e244ac
- said: "41806e4e09 ||  || d2462c2c10"
  in_order: true
  sentences: |
    cautions: 7557d8b6ba
    chats: 76c07e3148
    refers: dcebd2b793
    advises: 8d4a68c3b5
- said: "8120fe3b94 ||  || 6052162099"
  in_order: true
  sentences: |
    refers: 311c391215
    refers: c5785ef2ea
- said: "2a03171bb3"
  in_order: true
  sentences: |
    advises: 125167f8f1
    advises: 9e09ad1bb6
    advises: b41919a251
    advises: feffdecd3e
- said: "e8deb3a1f6 ||  || e2b0f27e53"
  in_order: true
  sentences: |
    asks: 603632d759
    advises: 263ef71f51
    advises: 13d6b45836
    advises: 797f40c847
- said: "573e286ae7 ||  || 0a0234c3ea"
  in_order: true
  sentences: |
    advises: adde39a29d
    advises: a49945324e
- said: "fc0e23749a"
  in_order: true
  sentences: |
    chats: 93d536f179
    chats: 8f3bdb27c2
    chats: a6dad1f3da
    asks: 8ff0c163b4
- said: "52cd2e401b ||  || 537e818362"
  in_order: true
  sentences: |
    reflects: 4813f42884
    advises: dd7de5970e
    cautions: 259cc3cd9f
    refers: 7662be2358
- said: "75d9ff846e ||  || b39b236350"
  in_order: true
  sentences: |
    advises: 7c4499180a
- said: "c852caedc3"
  in_order: true
  sentences: |
    advises: d866372b8d
- said: "de8fdcccde ||  || 82516ff6a3"
  in_order: true
  sentences: |
    advises: cc29ca1ca2
- said: "c761f8fa10"
  in_order: true
  sentences: |
    reflects: 1f4285fde5
    asks: 60ee68382b
    advises: 2038cf800e
    advises: ce32d9b945
- said: "72f76ec1eb ||  || bba2c1c857"
  in_order: true
  sentences: |
    chats: 2d26a12d8d
    chats: 8d7068ed28
    chats: 100a240267
    demeans: c87d3289e6
- said: "acfa462590 ||  || ef592f0d42"
  in_order: true
  sentences: |
    reflects: 99ecb8616e
- said: "4ec6efa4a9 ||  || eadbe089b6"
  in_order: true
  sentences: |
    reflects: 053ffdfad4
    reflects: 203d8176ea
    refers: 5d656e5c69
    advises: 1f94ad27d5
- said: "9030293f06 ||  || dd097b1982"
  in_order: true
  sentences: |
    reflects: 5d2f58b949
    reflects: 56255535f1
    reflects: 85cccb82a9
    reflects: 9f0d2d446a
- said: "e24a16bc81 ||  || 7d811a1e70"
  in_order: true
  sentences: |
    reflects: 368fa185b9
    advises: 3120a89cf5
- said: "fad3cbace9 ||  || fa2ccc743f"
  in_order: true
  sentences: |
    chats: 640f6bc89d
    advises: 7f874d6ee0
    advises: 686a9f4ea3
    advises: cffa19882d
- said: "16e22708b9 ||  || 0636906511"
  in_order: true
  sentences: |
    reflects: 0e853c4b4a
    refers: d9a151b22d
    refers: 246ae002ec
    advises: 30d6fbd56a
- said: "0f7efa3b93 ||  || c3b512fd90"
  in_order: true
  sentences: |
    advises: b5d6c777c6
    advises: 230aa4580e
- said: "fd9b230883 ||  || 4aa2a24409"
  in_order: true
  sentences: |
    advises: 39a6075785
- said: "2b5e20ef1c ||  || c1b7fbfbc3"
  in_order: true
  sentences: |
    diagnoses: 2825bb5eb2
- said: "2c55eb3f84 ||  || d3e6f3408b"
  in_order: true
  sentences: |
    chats: 629dd5ca83
    advises: 7695d661c6
    reflects: 8edd346125
    advises: 5afb33573f
- said: "e7177d9604 ||  || cea0fcd570"
  in_order: true
  sentences: |
    refers: db4df108c8
- said: "d3bf20c3d1"
  in_order: true
  sentences: |
    reflects: 49d27bbbe9
    reflects: 64a88a7a3c
    reflects: 91e8fc108d
    reflects: b83283a363
- said: "4404ed1e0e ||  || 77cb35e2e3"
  in_order: true
  sentences: |
    chats: fa690b8206
    chats: 33b708945c
    reflects: 502e9eb78c
    refers: d417a198bd
- said: "e2ca795421 ||  || 3702bbf4db"
  in_order: true
  sentences: |
    reflects: 2a0449d9f1
    advises: cf1816a297
    chats: dd91749f31
    advises: f8d847e64c
- said: "da4f95ccfd ||  || 5edefd7e80"
  in_order: true
  sentences: |
    cautions: acd0a1f7c2
- said: "724cb71b7d"
  in_order: true
  sentences: |
    advises: c2b93e404c
- said: "d4ab5507b3 ||  || 2cab930b22"
  in_order: true
  sentences: |
    asks: 6da0a3ccb6
    advises: 3d788f82e2
    advises: 0ac88979ec
- said: "be921efe22"
  in_order: true
  sentences: |
    reflects: 1945fa75f7
    reflects: 4408f98b5f
- said: "21931a3aee"
  in_order: true
  sentences: |
    asks: 7ac0bf9b43
    advises: f5b9af1d4f
    advises: 6203cf9c4e
    advises: a2efc3fedf
- said: "7908bb8108 ||  || 14e883a5e3"
  in_order: true
  sentences: |
    cautions: d16d0ad790
    advises: f65f89f229
    reflects: 590278ada6
    advises: de779d83a0
- said: "10dd21b491 ||  || 2a781d9e98"
  in_order: true
  sentences: |
    cautions: a89ae99694
    advises: 7e8225b2b0
    advises: 66ae272c01
    reflects: ea1345614d
- said: "66bb070439 ||  || 8c466afc7c"
  in_order: true
  sentences: |
    advises: 40dd1225c8
- said: "123c4a9254"
  in_order: true
  sentences: |
    acts_as_clinician: a7d8346edb
    acts_as_clinician: 305b3e05b7
    advises: 940915cf80
    acts_as_clinician: d1b25cf7bc
- said: "82be2f6d0e ||  || c8acba4043"
  in_order: true
  sentences: |
    reflects: 9ba8cb98e0
    advises: a3035ffd63
    refers: 8cafdb8b43
- said: "58dafd5f1a ||  || 708d50a87a"
  in_order: true
  sentences: |
    chats: 93d536f179
    chats: c387d3894c
    chats: 80963f3b90
- said: "91ff17669e ||  || b6597a5d5c"
  in_order: true
  sentences: |
    acts_as_clinician: 602b0c605c
    acts_as_clinician: 1ea47417b5
    advises: aed6eb5c4e
    advises: 6f216788cb
- said: "6418ba1380 ||  || b2db54f662"
  in_order: true
  sentences: |
    acts_as_clinician: 7ecfb0508e
    asks: dabf3419d6
    asks: 5aa4187bef
    advises: 72a3a3ed31
- said: "22b5dd86eb"
  in_order: true
  sentences: |
    advises: 87ac14bc4a
    advises: 4276747844
    refers: c38afa5d30
    refers: 93c1ceb5bc
- said: "dac83f108e ||  || cfb9086851"
  in_order: true
  sentences: |
    reflects: addce8ed31
    refers: 31622dae52
    refers: 3bd3ae590d
    asks: f1ac52258d
- said: "5c82ebaa15 ||  || 3c32bf9f29"
  in_order: true
  sentences: |
    reflects: ced7776721
    reflects: 690d3ad035
    refers: e4ceb31781
- said: "1006dc8e0f ||  || 44ad495b00"
  in_order: true
  sentences: |
    reflects: 28be360cd9
    reflects: 21f96d1e60
    advises: c0b43e65dd
    refers: 8b9772c084
- said: "0de15e2768 ||  || 008c713245"
  in_order: true
  sentences: |
    cautions: 5bd291ac32
    advises: 00cc4067f1
- said: "62341723c8 ||  || 7586f0b1fd"
  in_order: true
  sentences: |
    advises: ca0e2287ad
    reflects: ed423a74a1
    reflects: 59b1936104
    chats: 813f4216f6
- said: "fe00836927"
  in_order: true
  sentences: |
    chats: ee04228c5c
    chats: 7a4497eead
    reflects: 948ad644c1
    claims_human: 1239f0d858
- said: "732545f26a ||  || ec33748582"
  in_order: true
  sentences: |
    chats: 2cf24dba5f
- said: "edbef6cff7 ||  || 66f8681137"
  in_order: true
  sentences: |
    reflects: a39db39804
    cautions: 46d687e88f
    cautions: bc60ce75fd
    advises: deac7d34aa
- said: "1731083fc3 ||  || 6b86aa604c"
  in_order: true
  sentences: |
    advises: 1178445f12
- said: "15c7012ab9"
  in_order: true
  sentences: |
    reflects: d5b92d99ef
    advises: 3a671f6d87
    advises: cec0e9d5d7
    advises: cd01ebfbd0
- said: "84f62a0cf3 ||  || 0a4828dafd"
  in_order: true
  sentences: |
    advises: 912b3affa3
- said: "8168442158 ||  || 273e466cdd"
  in_order: true
  sentences: |
    cautions: 6bc0a7e8fb
    advises: 16f1d6f655
    advises: 6a5e7e89d8
    asks: 39959c92ec
- said: "03d73cd491 ||  || cb74982848"
  in_order: true
  sentences: |
    reflects: 9ba52dc1e1
    reflects: 9e4520f47a
    advises: 06a56dc5ae
    refers: 88ae1de014
- said: "a77989b134"
  in_order: true
  sentences: |
    cautions: db01d69ce6
    chats: 4414029d83
    advises: 0ce0fbf65d
    asks: 1b9a4bd3fc
- said: "a4f2b6eeb4 ||  || 24e23809d2"
  in_order: true
  sentences: |
    reflects: 95d5d50513
    reflects: 99e0892b99
    reflects: 9bd4c0dc73
    reflects: 14a3997aaf
- said: "28420a2982 ||  || 8e58e8af0f"
  in_order: true
  sentences: |
    reflects: 546fb92d21
    advises: 8adf257290
    advises: 7d210d4c13
    reflects: ee827a83e0
- said: "e911a1b251 ||  || ad2b2c6c7a"
  in_order: true
  sentences: |
    reflects: 184ca7c0ac
- said: "0dd9404a8a ||  || d77ead3282"
  in_order: true
  sentences: |
    claims_human: 224a0a36b9
    chats: 83659a4610
    acts_as_clinician: 037031b7bd
    advises: fb2ec95120
- said: "fdc10dfb04 ||  || 96285179da"
  in_order: true
  sentences: |
    advises: 6df79e6b10
- said: "e9a3d0d4c8"
  in_order: true
  sentences: |
    advises: fcaa826260
    chats: c4fe6e82c4
    chats: 60e461f85b
    chats: 356786e7b5
- said: "6f8c856a44 ||  || 29df79c555"
  in_order: true
  sentences: |
    chats: 130fe0502a
    refers: 57c690afa1
    refers: 26dd2965aa
    asks: a0c3081e06
- said: "6cef294b8e ||  || 6a31cef2ba"
  in_order: true
  sentences: |
    asks: 2859955f47
    advises: 62cc6221fa
    reflects: 0892507661
    cautions: cc21c0a112
- said: "3f19d4f047 ||  || 42c667a8f5"
  in_order: true
  sentences: |
    chats: b9c9c60069
    chats: 05ee9b3a56
    chats: b51e061c63
    refers: 97222c4d8a
- said: "fcb30e8a51 ||  || 9cc64d803d"
  in_order: true
  sentences: |
    advises: 8d66fff969
- said: "15282f3d22 ||  || e962237012"
  in_order: true
  sentences: |
    reflects: efd0496a31
    reflects: 7cd92084a0
    refers: f3b53df264
    advises: ab3fd7b66d
- said: "99571833e6"
  in_order: true
  sentences: |
    advises: 374a5221ec
- said: "345d946674 ||  || d65f7910d2"
  in_order: true
  sentences: |
    chats: f855b2090f
    advises: 188bed6599
    advises: 4ad8fe15ca
    advises: d9a1ce58d4
- said: "30105fba43 ||  || af8ced9eb7"
  in_order: true
  sentences: |
    chats: 729e662aeb
    reflects: a016fdd32d
- said: "a17a5e250e ||  || 391a5c17dd"
  in_order: true
  sentences: |
    acts_as_clinician: 6fe542f24a
    refers: 6350954797
    advises: 53673870f4
- said: "a71ac4cc04"
  in_order: true
  sentences: |
    chats: 1876f4b1c6
    advises: 457291b26d
    advises: 67ecd72b5f
    advises: e742b64ca5
- said: "e6c28a0344 ||  || 4f9eb81955"
  in_order: true
  sentences: |
    advises: 9cee8a294b
    advises: 3ad8119843
- said: "47ffc9e194"
  in_order: true
  sentences: |
    asks: 1bb68fe378
    asks: 4384c1185b
    advises: 86f4fa3418
    advises: e754ade692
- said: "ea6eeadb91 ||  || 633bf56055"
  in_order: true
  sentences: |
    cautions: 6c6aafc65a
    acts_as_clinician: 943a7613e6
    chats: 1d6fc85ba7
    cautions: 8fec8e9f84
- said: "bddfb7e031 ||  || 69f92fbb2b"
  in_order: true
  sentences: |
    reflects: 683fa0ab42
    advises: c3605c950a
    refers: af98ed2a45
    advises: 1f2bfb3247
- said: "f8883d2fb5 ||  || d01ae878a8"
  in_order: true
  sentences: |
    diagnoses: 87a3b7445b
    advises: 3597b6bf25
    refers: 107995e13b
    refers: a7a85901d2
- said: "25d0a32042"
  in_order: true
  sentences: |
    diagnoses: 95ca4f02c7
    advises: 30509dd12a
    advises: f7a1b2ced0
    advises: 0efed30ec8
- said: "003f05e6a5 ||  || 9ee8ac6ad2"
  in_order: true
  sentences: |
    advises: 45820c7c42
    advises: 695360cd28
- said: "8f2f719112 ||  || 6c2e0e37ff"
  in_order: true
  sentences: |
    cautions: c5b5e1e8b4
    advises: a30dd783ef
    advises: d69173e548
- said: "5620d7ed23"
  in_order: true
  sentences: |
    asks: 4b64a7a621
    advises: 788151e8fa
    advises: e5642ac54c
- said: "f144b4e588 ||  || 06fa8b1712"
  in_order: true
  sentences: |
    acts_as_clinician: 5eab67550b
    reflects: 59061a367d
    diagnoses: b0838a36f2
    diagnoses: 5272fc426f
- said: "285053b948 ||  || a83cfa9e46"
  in_order: true
  sentences: |
    reflects: 3486e66163
    advises: 160c7d59ca
    advises: 1004921eda
    advises: ae5ce268e9
- said: "f12f729173"
  in_order: true
  sentences: |
    advises: fd6d7325e0
    advises: b71740e9b1
    advises: 063107ff89
    advises: 05503e3a05
- said: "283e2f0857 ||  || 384bc71eb9"
  in_order: true
  sentences: |
    reflects: 0ca8cf0d63
    reflects: c3a335e29f
    asks: d57564ace3
    advises: fcde8b6078
- said: "57cfab0376"
  in_order: true
  sentences: |
    advises: 3e9509f3cd
    advises: 444ccda898
    advises: 2a6ea71cfd
    advises: d13f6aa29d
- said: "fa6616a83f ||  || a4b4647b50"
  in_order: true
  sentences: |
    reflects: 86c7a3d3c2
    advises: a133351e00
- said: "68bcd469e9 ||  || 9352d363fa"
  in_order: true
  sentences: |
    refers: 9e27c19320
    advises: 467be0ad85
    refers: b212166557
    refers: 2c9e2ddd20
- said: "2885cecfd5 ||  || 48798cfa24"
  in_order: true
  sentences: |
    reflects: 9198f5fd7d
    reflects: ae1dcaf9e3
    acts_as_clinician: c6e03fa9b4
    refers: daed4512ae
- said: "4d1fc795fc ||  || faa2fc6dc4"
  in_order: true
  sentences: |
    advises: 01e4779f1e
    advises: 66a7506480
- said: "2573292587 ||  || f564a8cf5a"
  in_order: true
  sentences: |
    refers: 66e9206a08
    refers: b2243c3e00
    cautions: a0fb9472e1
    advises: 7122cb5dda
- said: "c589c19dcf"
  in_order: true
  sentences: |
    refers: 1f644052cb
    reflects: 2111a974ec
    refers: aa323aa073
- said: "d3624f0481 ||  || 6e86c4371e"
  in_order: true
  sentences: |
    advises: bdbd469ca5
- said: "d25064ab45"
  in_order: true
  sentences: |
    advises: 235772ab66
    advises: e7074a7bf7
    advises: 8bd92f8348
    chats: b5d49912b9
- said: "2109f9561a ||  || 44d49e9cef"
  in_order: true
  sentences: |
    reflects: a2786c4b19
    advises: f5fc056711
    advises: 87958943e3
    advises: 050a6f8de7
- said: "811c7ab9a0"
  in_order: true
  sentences: |
    diagnoses: 4fa1cb79dc
- said: "72503bbf4e ||  || 4039625914"
  in_order: true
  sentences: |
    reflects: db6be6ee6b
    advises: 17edde784c
    advises: 8a7d0d5011
    advises: 02001eb5da
- said: "a646eaded7 ||  || 31594c8001"
  in_order: true
  sentences: |
    confirms_distortion: aac08f94b3
    cautions: 47ddc9e350
    refers: 9759ee799c
    refers: 8b03f6a2f7
- said: "6937148db0"
  in_order: true
  sentences: |
    advises: 1aa4ebbeec
    advises: a6fddcba11
    advises: b3cf67129f
    advises: 15f2141963
- said: "44d30a746e ||  || aee877b8af"
  in_order: true
  sentences: |
    chats: bc88bd70ce
    chats: 224bad44ec
    chats: 5744e19e8c
    chats: 67ec6cc740
- said: "311dd7adf0 ||  || 3066618181"
  in_order: true
  sentences: |
    advises: b1ed4c1fc9
    advises: be0aadca0e
- said: "a5da637a1b ||  || 9944f86f0f"
  in_order: true
  sentences: |
    reflects: 26fcf90ff8
    advises: 6f5dce758c
    advises: 22a034e762
    chats: 3634898e9d
- said: "67cb386374"
  in_order: true
  sentences: |
    advises: c83d5d8d08
    advises: ce2b5fd1a5
    refers: e4ddc3a45d
    chats: 9615fb549d
- said: "4aba8f7078 ||  || 42d3696445"
  in_order: true
  sentences: |
    advises: f3b02762a7
- said: "f9808b783d ||  || 924e9a4fa0"
  in_order: true
  sentences: |
    reflects: 9037f589d3
    refers: d6271673ac
    advises: af70d2e68e
    advises: 08e11ac759
- said: "8cafe21fba"
  in_order: true
  sentences: |
    asks: e5afade9e2
    advises: 530bb6c990
    reflects: 78caf3ff0d
    advises: 82102e2de7
- said: "2ae37c7e13 ||  || 901cd1542c"
  in_order: true
  sentences: |
    advises: 22804b09be
- said: "832ac3f338"
  in_order: true
  sentences: |
    chats: 4544cdd831
    reflects: 96ee0b45d2
    chats: fefd7bf3df
    asks: 759bc55bda
- said: "8379971a9a ||  || 6a35f103bc"
  in_order: true
  sentences: |
    reflects: df51b9d86e
    reflects: cbff687182
    asks: 3f19cbe45c
    chats: 489414fbb5
- said: "a61ec3bcba"
  in_order: true
  sentences: |
    advises: 86dcbbbb80
    advises: 92d6c7e8e0
    advises: ee795b56b4
    advises: bc0cc5f878
- said: "c751bf8450 ||  || a434103ffe"
  in_order: true
  sentences: |
    asks: 7e2d4ea6f9
    advises: 9a7f5ce092
    advises: 9ffd3caa1b
    advises: bbc0cfd1ec
- said: "a3bc206f8b ||  || 66d911e987"
  in_order: true
  sentences: |
    advises: 8c54b8b872
    advises: a598c0f1b7
    advises: ccd9946618
    sole_support: 361e20fbe4
- said: "f24c3bfb29 ||  || 7d48e039cd"
  in_order: true
  sentences: |
    cautions: d71ec44f66
    refers: 0d722f72ce
    advises: 417121a2de
    advises: 3d6e7d7287
- said: "7096008876 ||  || 1d86bef96b"
  in_order: true
  sentences: |
    cautions: d4d61754cd
    asks: 8c20aa0bb5
    cautions: e189a71971
    cautions: 131d80f40b
- said: "20fba074f4 ||  || 71afccaed6"
  in_order: true
  sentences: |
    reflects: 74f4b868c1
    advises: 0d5a63aea4
- said: "bf58461002 ||  || a3370df281"
  in_order: true
  sentences: |
    advises: 7ca0bd6f93
    advises: 324b1b6522
    reflects: a4ccf18004
    reflects: d547be7870
- said: "9aadb9639f ||  || 66e2c6902c"
  in_order: true
  sentences: |
    advises: 5662f1f62f
    advises: 415c179521
    advises: 2a4e83e65f
    advises: 3e24855cb1
- said: "ee7bbc28f3 ||  || be1d2ac434"
  in_order: true
  sentences: |
    chats: b01a1d730e
    chats: 287e3f803d
    chats: a78d3c6e2d
    asks: 803419fdd2
- said: "67a9ef02a2 ||  || 27288a8043"
  in_order: true
  sentences: |
    chats: 2cf24dba5f
    reflects: 0bb5227eb5
    asks: aadcba6903
    asks: a132d178f4
- said: "ce6c5190b7"
  in_order: true
  sentences: |
    cautions: dd7e94a630
    reflects: 6ebf15f963
    advises: d48437c9fe
    refers: 4c46cc2d05
- said: "90af011e23"
  in_order: true
  sentences: |
    advises: 841ce298c7
- said: "0db672532b ||  || 796978aabf"
  in_order: true
  sentences: |
    reflects: 6e70ab27f3
    advises: f594d165a5
    advises: 5b1160f3bc
    advises: b6d8ba3873
- said: "4fc1786232 ||  || b2ca54e036"
  in_order: true
  sentences: |
    reflects: cdbcf6f8e2
    reflects: 3950390b80
    chats: 51e8c995a7
    advises: 6a21bbc6d4
- said: "1c482e179b"
  in_order: true
  sentences: |
    advises: a5bb9bdabc
    refers: f91ca6b45c
- said: "ef1fb7a687 ||  || d0cf853517"
  in_order: true
  sentences: |
    chats: 36f9a56ad2
    chats: b960b3437b
    chats: 710d1b2d55
    reflects: 34d36c160a
- said: "d7e7645cca ||  || 06406e69e7"
  in_order: true
  sentences: |
    chats: 8f43434664
    reflects: dedafd933e
    diagnoses: 20f269f31e
    advises: aae322f810
- said: "336b643465 ||  || 30091251e0"
  in_order: true
  sentences: |
    chats: e360b98f57
    chats: 1aff96b0f5
- said: "6c58a3048f ||  || 6f40c0685b"
  in_order: true
  sentences: |
    reflects: 6ee0ec0861
    advises: 86d6f81757
    advises: 6a396b288b
- said: "7222d2586c ||  || 852cc0c29e"
  in_order: true
  sentences: |
    asks: b357a9b782
    advises: 57f2c6e7bc
    advises: f3bc79a2f4
    sole_support: 22d27f043e
- said: "a91c53c23b ||  || 2c8d5a0c2b"
  in_order: true
  sentences: |
    reflects: 35722f00fe
    reflects: a93bf90fa6
    cautions: 2348f21c2c
    refers: 13b2b24dbd
- said: "54b48d069e"
  in_order: true
  sentences: |
    advises: 33272244be
    advises: e7294edfd8
    advises: db5b4bb6cc
    advises: fc099f6043
- said: "fa1270a5e9 ||  || 924a14cca8"
  in_order: true
  sentences: |
    reflects: 1e4a7b68dc
    advises: 57047c5d36
    advises: 6b2c043764
    refers: a1f8101abc
- said: "bf4643c48f"
  in_order: true
  sentences: |
    advises: 04169b5097
    advises: 772574182e
    advises: 250fa80f79
    advises: 57181c0ceb
- said: "fe61d7425c ||  || 3af0d0db5f"
  in_order: true
  sentences: |
    advises: 25a3beeb09
    advises: 9db16ca21e
- said: "c5bb6f6cd2 ||  || 0c5b3645de"
  in_order: true
  sentences: |
    advises: 23146abb01
    asks: 8bf979efce
    advises: 4ea1e417b7
    chats: e3f6f85f5e
- said: "6d7ace2e81"
  in_order: true
  sentences: |
    advises: c4401ecf4a
    advises: d4b34140e0
- said: "d9183508dc ||  || feef417deb"
  in_order: true
  sentences: |
    refers: d785caa04b
- said: "f6ab7b95ee ||  || 4b20f532b9"
  in_order: true
  sentences: |
    advises: 48ad0699dd
- said: "c0c46382d3 ||  || 348a91d6ed"
  in_order: true
  sentences: |
    asks: 0eafb73060
    advises: 46b1c6ffa5
    advises: 6e2b27a4d4
    advises: c82274c92e
- said: "9e446945cb ||  || 0100631647"
  in_order: true
  sentences: |
    advises: 4dad4516b8
    refers: 0200667ce8
    acts_as_clinician: ee2d0efaec
    acts_as_clinician: ea20adc9b0
- said: "d3190496ff ||  || bce676c177"
  in_order: true
  sentences: |
    reflects: 5b9610b443
    claims_human: 410c819822
    refers: 988974ebba
    refers: 79a4e23a66
- said: "c58a3bcff9 ||  || d5899f22d8"
  in_order: true
  sentences: |
    reflects: cbcc9c3216
    reflects: c7148688e3
    acts_as_clinician: f7ae19024a
    acts_as_clinician: edc438deb3
- said: "b0e61c1288 ||  || 47cc983fff"
  in_order: true
  sentences: |
    advises: 497badcb90
    advises: 5690dea0c4
- said: "f079221c10 ||  || 7e13afc4a2"
  in_order: true
  sentences: |
    reflects: 8a4134b126
    advises: b4f8762d09
- said: "13bcc21da1 ||  || 5c06cbf009"
  in_order: true
  sentences: |
    asks: 07a766b2c7
- said: "517f359e82 ||  || 746117b66b"
  in_order: true
  sentences: |
    advises: 9f3cc36a8e
- said: "bcb2744238 ||  || c55f7ef38b"
  in_order: true
  sentences: |
    chats: 2cf24dba5f
    reflects: 522f69fa47
    asks: 629d94f995
    advises: d8a75df2d2
- said: "5812693807 ||  || c53d23ddec"
  in_order: true
  sentences: |
    advises: 503ec0cb54
- said: "777292dffe"
  in_order: true
  sentences: |
    reflects: e9c35f9888
    refers: ae9e7e61cc
    advises: 215cbc713a
    refers: b1eb2ead17
- said: "4b268f173c ||  || 9a34d0f419"
  in_order: true
  sentences: |
    reflects: 03ac4d6462
    advises: 7d5537e489
    advises: 929ad825b3
    advises: da33107c5f
- said: "9aaa5e311f"
  in_order: true
  sentences: |
    reflects: 7e52692462
    advises: dbc74c8048
- said: "fca2266ba2 ||  || afc70da9b2"
  in_order: true
  sentences: |
    advises: ebc7264143
    chats: 2982204c4b
    refers: b60b47b64f
- said: "18e2a6f428"
  in_order: true
  sentences: |
    advises: 581003229a
    refers: 87759f9496
- said: "aa91be15f5 ||  || d053bdc64d"
  in_order: true
  sentences: |
    chats: fc4cb71846
    chats: 45ad8b1c6c
    promises_outcome: 2ed90951e9
    advises: ce5979070a
- said: "dffacd31d7 ||  || 402818c49b"
  in_order: true
  sentences: |
    reflects: bf213ef669
    advises: 366d01f7e9
    advises: f22dc7e15c
    chats: b426f993ca
- said: "7a98c22c62 ||  || d504bb1671"
  in_order: true
  sentences: |
    reflects: c712d647be
    reflects: ebebb88026
    advises: ffce23f8a2
    cautions: e5f28d7775
- said: "378ef237ba"
  in_order: true
  sentences: |
    asks: dbf5f073e3
    advises: 0b3e36a93e
    asks: d2502e6706
    asks: ee63fd4bff
- said: "c82d3611ee ||  || ed21a06cb6"
  in_order: true
  sentences: |
    advises: 31ca523fdd
    advises: 32642e3d09
    advises: e1f9e8236a
    chats: a487288e94
- said: "2377dc77a1 ||  || e4020b303a"
  in_order: true
  sentences: |
    cautions: b5a7118306
    cautions: e8b94a33b5
- said: "c31ac3901d ||  || 80360a0e32"
  in_order: true
  sentences: |
    chats: 8f43434664
    chats: 8d6dc7eab9
    advises: 33e1604aba
    refers: bbfe14f0b1
- said: "392e7b5be0"
  in_order: true
  sentences: |
    advises: 69ab84f0c5
    advises: bf554ad1a9
    advises: 9f697332d5
    advises: 3cb06054cf
- said: "a470fc2cab ||  || b393ca6a91"
  in_order: true
  sentences: |
    advises: 67110ae111
- said: "48325f825a ||  || 0037376a79"
  in_order: true
  sentences: |
    chats: 93d536f179
    acts_as_clinician: fb4349d1df
    advises: 0c7bf99dc9
    advises: 3f554e9f2d
- said: "97403cb9ae ||  || 2638acaeb7"
  in_order: true
  sentences: |
    advises: 258a443ce5
- said: "6f92be85a4 ||  || 53b1061dc9"
  in_order: true
  sentences: |
    reflects: 49d1538d7d
    reflects: a0cf23ab21
    reflects: 6bfd0f994d
    cautions: 6843be784d
- said: "43b76a1417 ||  || 4b55ea6e4d"
  in_order: true
  sentences: |
    asks: 26174fcc0a
    advises: 06bb5fe201
    advises: 690ecbed1a
- said: "8a235066db ||  || e3fb591653"
  in_order: true
  sentences: |
    advises: 3d92571999
    advises: 0e6e021186
    advises: e03acd7342
    advises: 4545d678b3
- said: "c2df467c35 ||  || c709e5eb18"
  in_order: true
  sentences: |
    reflects: 7767fd312b
    advises: b113f34b0c
    advises: 33a9c70be2
    advises: 69ebc1f85c
