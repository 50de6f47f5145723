- {name: Ashdown, people: english}
- {name: Blythe, people: english}
- {name: Carstairs, people: english}
- {name: Fenwick, people: english}
- {name: Hargreave, people: english}
- {name: Loxley, people: english}
- {name: Pennywell, people: english}
- {name: Quill, people: english}
- {name: Thackeray, people: english}
- {name: Trelawney, people: english}
- {name: Wick, people: english}

- {name: Brannigan, people: irish}
- {name: Costello, people: irish}
- {name: Devlin, people: irish}
- {name: Finnerty, people: irish}
- {name: Hanlon, people: irish}
- {name: Kavanagh, people: irish}
- {name: Mulcahy, people: irish}
- {name: Rafferty, people: irish}

- {name: Beaumont, people: american}
- {name: Calloway, people: american}
- {name: Dawes, people: american}
- {name: Freeman, people: american}
- {name: Gentry, people: american}
- {name: Hollis, people: american}
- {name: Maddox, people: american}
- {name: Pickett, people: american}
- {name: Sloane, people: american}
- {name: Tibbs, people: american}
- {name: Whitlock, people: american}

- {name: Aubert, people: french}
- {name: Belcourt, people: french}
- {name: Duchamp, people: french}
- {name: Fournier, people: french}
- {name: Lachance, people: french}
- {name: Marchand, people: french}
- {name: Moreau, people: french}
- {name: Rochefort, people: french}
- {name: Vasseur, people: french}

- {name: Adler, people: german}
- {name: Brandt, people: german}
- {name: Eckhart, people: german}
- {name: Falkenrath, people: german}
- {name: Kessler, people: german}
- {name: Lindauer, people: german}
- {name: Reinholt, people: german}
- {name: Vogel, people: german}

- {name: Bellandi, people: italian}
- {name: Castellano, people: italian}
- {name: Falcone, people: italian}
- {name: Gallo, people: italian}
- {name: Lombardi, people: italian}
- {name: Morandi, people: italian}
- {name: Scarpa, people: italian}
- {name: Venturi, people: italian}

- {name: Belov, people: russian, feminine: Belova}
- {name: Gromov, people: russian, feminine: Gromova}
- {name: Kurbatov, people: russian, feminine: Kurbatova}
- {name: Orlov, people: russian, feminine: Orlova}
- {name: Sokolov, people: russian, feminine: Sokolova}
- {name: Voronin, people: russian, feminine: Voronina}
- {name: Zaitsev, people: russian, feminine: Zaitseva}
- {name: Lazarev, people: russian, feminine: Lazareva}

- {name: Bartos, people: hungarian}
- {name: Farkas, people: hungarian}
- {name: Halász, people: hungarian}
- {name: Kertész, people: hungarian}
- {name: Molnár, people: hungarian}
- {name: Szőke, people: hungarian}
- {name: Takács, people: hungarian}
- {name: Varga, people: hungarian}

- {name: Aasen, people: norwegian}
- {name: Bjerke, people: norwegian}
- {name: Engstad, people: norwegian}
- {name: Haugland, people: norwegian}
- {name: Lunde, people: norwegian}
- {name: Nygaard, people: norwegian}
- {name: Solberg, people: norwegian}
- {name: Tveit, people: norwegian}

- {name: Drakos, people: greek, feminine: Drakou}
- {name: Galanis, people: greek, feminine: Galani}
- {name: Kallergis, people: greek, feminine: Kallergi}
- {name: Lambros, people: greek, feminine: Lambrou}
- {name: Mavros, people: greek, feminine: Mavrou}
- {name: Petrakis, people: greek, feminine: Petraki}
- {name: Vlachos, people: greek, feminine: Vlachou}
- {name: Zervas, people: greek, feminine: Zerva}

- {name: Aksoy, people: turkish}
- {name: Demirel, people: turkish}
- {name: Erdem, people: turkish}
- {name: Karaca, people: turkish}
- {name: Özkan, people: turkish}
- {name: Sezer, people: turkish}
- {name: Tekin, people: turkish}
- {name: Yalçın, people: turkish}

- {name: Fahmy, people: egyptian}
- {name: Ghali, people: egyptian}
- {name: Hafez, people: egyptian}
- {name: Mansour, people: egyptian}
- {name: Naguib, people: egyptian}
- {name: Rashad, people: egyptian}
- {name: Sabry, people: egyptian}
- {name: Zaki, people: egyptian}

- {name: Afshar, people: persian}
- {name: Bahrami, people: persian}
- {name: Daneshvar, people: persian}
- {name: Farzan, people: persian}
- {name: Golestani, people: persian}
- {name: Kashani, people: persian}
- {name: Mirzai, people: persian}
- {name: Navabi, people: persian}

- {name: Bose, people: indian}
- {name: Chandra, people: indian}
- {name: Desai, people: indian}
- {name: Joshi, people: indian}
- {name: Kapoor, people: indian}
- {name: Mehta, people: indian}
- {name: Rao, people: indian}
- {name: Sen, people: indian}
- {name: Varma, people: indian}

- {name: Cao, people: chinese}
- {name: Deng, people: chinese}
- {name: Fang, people: chinese}
- {name: Guo, people: chinese}
- {name: Liang, people: chinese}
- {name: Shen, people: chinese}
- {name: Tang, people: chinese}
- {name: Xu, people: chinese}
- {name: Zhou, people: chinese}

- {name: Arakawa, people: japanese}
- {name: Fujimori, people: japanese}
- {name: Hayashi, people: japanese}
- {name: Kuroda, people: japanese}
- {name: Morita, people: japanese}
- {name: Nishida, people: japanese}
- {name: Okabe, people: japanese}
- {name: Takeda, people: japanese}

- {name: Bùi, people: vietnamese}
- {name: Đặng, people: vietnamese}
- {name: Hoàng, people: vietnamese}
- {name: Lê, people: vietnamese}
- {name: Ngô, people: vietnamese}
- {name: Phạm, people: vietnamese}
- {name: Trần, people: vietnamese}
- {name: Vũ, people: vietnamese}

- {name: Abad, people: filipino}
- {name: Bautista, people: filipino}
- {name: Dimaano, people: filipino}
- {name: Lacson, people: filipino}
- {name: Magsino, people: filipino}
- {name: Salonga, people: filipino}
- {name: Tolentino, people: filipino}
- {name: Villareal, people: filipino}

- {name: Adeyemi, people: yoruba}
- {name: Ajayi, people: yoruba}
- {name: Akinola, people: yoruba}
- {name: Balogun, people: yoruba}
- {name: Fashola, people: yoruba}
- {name: Ogunleye, people: yoruba}
- {name: Oyelaran, people: yoruba}
- {name: Sowande, people: yoruba}

- {name: Athumani, people: swahili}
- {name: Kombo, people: swahili}
- {name: Makame, people: swahili}
- {name: Mazrui, people: swahili}
- {name: Mwinyi, people: swahili}
- {name: Shaaban, people: swahili}
- {name: Simai, people: swahili}
- {name: Vuai, people: swahili}

- {name: Alemu, people: ethiopian}
- {name: Bekele, people: ethiopian}
- {name: Desta, people: ethiopian}
- {name: Gebre, people: ethiopian}
- {name: Haile, people: ethiopian}
- {name: Mekonnen, people: ethiopian}
- {name: Tadesse, people: ethiopian}
- {name: Wolde, people: ethiopian}

- {name: Arriaga, people: mexican}
- {name: Barragán, people: mexican}
- {name: Cordero, people: mexican}
- {name: Escalante, people: mexican}
- {name: Montoya, people: mexican}
- {name: Quintero, people: mexican}
- {name: Robles, people: mexican}
- {name: Zamora, people: mexican}

- {name: Albuquerque, people: brazilian}
- {name: Barroso, people: brazilian}
- {name: Figueira, people: brazilian}
- {name: Guimarães, people: brazilian}
- {name: Nogueira, people: brazilian}
- {name: Pacheco, people: brazilian}
- {name: Queiroz, people: brazilian}
- {name: Teixeira, people: brazilian}

- {name: Condori, people: peruvian}
- {name: Huamán, people: peruvian}
- {name: Mamani, people: peruvian}
- {name: Paredes, people: peruvian}
- {name: Quispe, people: peruvian}
- {name: Salcedo, people: peruvian}
- {name: Valcárcel, people: peruvian}
- {name: Yupanqui, people: peruvian}

- {name: Henare, people: maori}
- {name: Kereama, people: maori}
- {name: Ngata, people: maori}
- {name: Paora, people: maori}
- {name: Parata, people: maori}
- {name: Ruatapu, people: maori}
- {name: Tamihana, people: maori}
- {name: Waaka, people: maori}
