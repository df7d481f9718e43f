// Words that do the same job in talk, language by language. They share their weights, so that what is learnt of
// "but" or "thanks" from English also serves the languages that have little training data.

export const MARKED_LANGUAGES = ['en', 'fr', 'de', 'pt', 'cs', 'tr', 'ar', 'zh'];

/** For each marker, a comma-separated list for each of `MARKED_LANGUAGES`, divided by `|`. */
export const MARKERS: Record<string, string> = {
  and: 'and|et|und|e|a|ve|و|而且,并且,还有,而',
  but: 'but,yet,however,although,though|mais,pourtant,cependant|aber,allerdings,jedoch,trotzdem,dennoch,obwohl|mas,porém,embora|ale,jenže,přesto,avšak|ama,fakat,ancak,lakin,yine de,oysa|لكن,ولكن,لكنني,لكني,لكنه,لكنها,لكنك,لكننا,مع ذلك,ومع ذلك|但,可是,不过,虽然,不過',
  or: 'or,otherwise|ou,sinon|oder,sonst|ou,senão|nebo,jinak|veya,ya da,yoksa|أو,أم,وإلا|或者,还是,否则,不然',
  so: 'so|alors,donc|also|então|takže,tak|yani,demek|إذا,إذن|所以,那么,那麼,这么说',
  thus: "that's why,therefore,which|c'est pour ça,du coup,ce qui|deshalb,deswegen,darum,daher|por isso,portanto|proto|bu yüzden,o yüzden,dolayısıyla|لذا,لذلك,لهذا,ولهذا|因此,于是",
  because:
    'because,cause|parce,car,puisque|weil,denn,schließlich|porque,pois,afinal|protože|çünkü,sonuçta|لأن,لأنني,لأنه,لأنها,لأنك,بسبب|因为,因為,毕竟',
  next: 'then|puis,ensuite,dans ce cas|dann,danach|depois,daí|pak,potom|sonra,o zaman,öyleyse,o halde|ثم,بعدها,عندها|然后,然後,接着,那就',
  besides:
    "besides,also,plus,anyway,by the way,in fact|d'ailleurs,en plus,bref,au fait|außerdem,übrigens,jedenfalls,zudem|além,aliás,enfim,também|navíc,mimochodem,každopádně|ayrıca,üstelik,hem,neyse,bu arada|كما,أيضا,بالمناسبة,على أي|另外,再说,总之,对了,反正,话说",
  if: 'if,unless|si|wenn,falls|se|jestli,pokud,kdyby,když|eğer|إن,لو,إن كنت|如果,要是,只要,除非',
  now: 'now|maintenant|jetzt,nun|agora|teď|şimdi,artık|الآن,والآن|现在,現在',
  oh: 'oh,ah,ooh,aw,wow,whoa|oh,ah,ouah,waouh|oh,ah,ach,oha,wow,boah|oh,ah,uau,nossa|ach,ó,páni,aha|ah,oh,vay,aa,oo|آه,أوه|哦,噢,啊,哇,喔',
  um: 'uh,um,er,hmm,hm,mm|euh,hum|äh,ähm,hm,hmm,öh|hum,hã|ehm,hm,hmm|şey,hmm,ee|همم,امم|呃,额,那个',
  huh: 'huh,eh|hein|hä,was denn,wie bitte,nanu|hein|cože,he|ha,he,efendim|هاه,إيه|啥,诶,咦,欸',
  well: 'well|eh bien,ben,bah,bon|na,tja,na ja,naja|bem,bom|no|pekala,peki,valla|حسنا|这个嘛,好吧',
  hey: 'hey,yo|hé,eh,dis donc|hey,he,sag mal|ei|hej,hele|hey,lan,ulan|يا,أيها,أيتها|嘿,喂',
  hello:
    'hi,hello,good morning,welcome|salut,bonjour,bonsoir,allô,bienvenue|hallo,hi,guten morgen,guten tag,willkommen|oi,olá,alô,bom dia|ahoj,čau,dobrý den,zdravím|merhaba,selam,günaydın,alo|مرحبا,أهلا,صباح|你好,嗨,早上好,欢迎',
  bye: 'bye,goodbye,good night,see you|au revoir,bonne nuit,à plus,adieu|tschüss,bis dann,bis später,gute nacht|tchau,adeus,boa noite,até|sbohem,dobrou|görüşürüz,hoşça kal,iyi geceler|وداعا,إلى اللقاء,أراك|再见,晚安,拜拜,再見',
  okay: "okay,ok,all right,alright,fine|d'accord,ok,très bien,entendu|okay,ok,na gut,alles klar,in ordnung,verstanden|ok,certo,tudo bem,está bem,tá|dobře,fajn,dobrá,ok|tamam,anlaşıldı,olur|حاضر,مفهوم,لا بأس|好的,好了,行,好啊",
  good: 'good,great,nice,cool,excellent|bien,super,génial,parfait|gut,super,toll,prima,schön|ótimo,legal,boa|skvělý,výborně,super,paráda|güzel,harika,iyi,süper|جيد,رائع,ممتاز,عظيم|很好,太好,太棒,不错',
  right:
    "right,exactly,sure,of course,indeed|exactement,bien sûr,c'est ça,évidemment|genau,stimmt,klar,natürlich,richtig|claro,exato,exatamente|jasně,přesně,jistě,samozřejmě|doğru,tabii,aynen,elbette|صحيح,بالطبع,طبعا,بالضبط,بالتأكيد|没错,当然,沒錯,當然",
  really:
    'really,seriously|vraiment,sérieux,ah bon|wirklich,echt,ernsthaft,im ernst|sério,mesmo|vážně,opravdu,fakt|gerçekten,cidden,sahi|حقا,فعلا|真的',
  understood:
    'i see,i know|je vois,je sais|verstehe,ach so,ich weiß|entendo,entendi,eu sei|chápu,rozumím,já vím|anladım,anlıyorum,biliyorum|فهمت,أعلم,أعرف,هكذا|原来,我知道,明白',
  thanks:
    'thanks,thank|merci|danke,vielen dank|obrigado,obrigada,valeu|díky,děkuji,děkuju|teşekkürler,teşekkür,sağ ol|شكرا,أشكرك|谢谢,多谢,謝謝',
  sorry:
    "sorry,i'm sorry,excuse me,pardon|désolé,désolée,pardon,excusez,excuse|entschuldigung,entschuldige,tut mir leid,sorry,verzeihung|desculpe,desculpa,sinto muito,com licença|promiň,promiňte,omlouvám,pardon|özür,üzgünüm,pardon,affedersin,kusura|آسف,آسفة,عذرا,المعذرة|抱歉,对不起,不好意思,對不起",
  please: "please|s'il te plaît,s'il vous plaît,pitié|bitte|por favor|prosím|lütfen|أرجوك,رجاء,من فضلك|请,拜托,請",
  wait: 'wait,hold on,hang on,stop|attends,attendez,arrête,arrêtez|warte,wartet,moment,halt,hör auf|espere,espera,pare|počkej,počkat,počkejte,přestaň|dur,bekle,bir dakika|مهلا,انتظر,انتظري,لحظة,توقف|等等,等一下,慢着,住手',
  look: 'look,listen,you know,you see|écoute,écoutez,regarde,regardez,tu sais,vous savez|hör zu,schau,sieh,weißt du,hör mal|olha,olhe,escute,ouça,sabe|podívej,poslouchej,víš,koukej|bak,dinle|اسمع,انظر,اسمعي,انظري|听着,你看,听我说',
  come: "come,let's,go|allez,viens,venez,allons,vas-y|komm,kommt,los,lass uns,gehen wir|vamos,venha,vem,vai|pojď,jdeme,pojďme,jdi|hadi,haydi,gel,gidelim|هيا,تعال,لنذهب,دعنا|来吧,走吧,快",
  mean: 'i mean|je veux dire,enfin|ich meine,ich mein|quero dizer,quer dizer|teda,tedy|demek istediğim|أعني,أقصد|我是说,我的意思',
  youMean:
    'you mean|tu veux dire,vous voulez dire|du meinst,meinst du|você quer dizer|myslíš|mi diyorsun|تعني,تقصد,أتعني,أتقصد|你是说,你的意思',
  maybe:
    'maybe,perhaps,probably|peut-être,sûrement|vielleicht,wahrscheinlich,vermutlich|talvez,provavelmente|možná,asi,třeba|belki,galiba,herhalde,sanırım|ربما,لعل,يبدو|也许,可能,或许,大概',
  actually:
    'actually|en fait|eigentlich,ehrlich gesagt|na verdade|vlastně|aslında|في الواقع,في الحقيقة|其实,事实上,其實',
  just: 'just,only|juste,seulement|nur,bloß|só,apenas|jen,jenom,prostě|sadece,yalnızca|فقط,فحسب,مجرد|只是,只有',
  too: 'too,either,neither|aussi,non plus|auch|também não,nem|taky,také,ani|ben de,sen de|كذلك,وأنا|我也',
  curse:
    'damn,god,shit,jesus,hell|merde,putain,mon dieu,bon sang|verdammt,mist,scheiße,gott|droga,merda,meu deus|sakra,bože,kruci|lanet,kahretsin,tanrım,siktir|تبا,سحقا,اللعنة,يا إلهي|天啊,该死,可恶,天哪,老天',
  title:
    'sir,mr,mrs,miss,captain,doctor,mom,dad,honey,dude|monsieur,madame,capitaine,docteur,maman,papa,chérie,mec|herr,frau,sir,meister,mama,papa|senhor,senhora,sr,capitão,mãe,pai,cara|pane,paní,kapitáne,mami,tati|efendi,bay,hocam,anne,baba|سيدي,سيد,سيدتي,أمي,أبي|先生,长官,小姐,妈妈,爸爸,老师',
  he: 'he,she|il,elle|er|ele,ela|on,ona|onun,onu,ona|هو,هي,إنه,إنها|他,她',
  they: 'they|ils,elles|sie sind,sie haben|eles,elas|oni|onlar|هم,إنهم|他们,她们,他們',
  we: 'we|nous,on|wir|nós,a gente|my,jsme|biz|نحن,إننا,علينا|我们,咱们,我們',
  it: "it|c'est,c'était,ce|es|é|je|o|كان,كانت|它",
  that: 'that,this|ça,cela|das,dies|isso,isto,esse,essa|to,tohle|bu,şu,bunu|هذا,هذه,ذلك,تلك|这,那,這',
  there: 'there,here|il y,voilà,voici|da,hier,es gibt|aqui,há,tem|tady,tam|burada,işte,orada|هناك,هنا,ثمة|这里,那里,有',
  the: 'the,a,an|le,la,les,un,une|der,die,ein,eine,den|o,a,os,as,um,uma|ten,ta|bir|أحد|一个',
  tag: "isn't it,don't you,aren't you|n'est-ce pas|nicht wahr|né,não é|že jo,viď|değil mi|أليس كذلك|对吧,是吧,吧",
};
