### Words for reading a pasted list of names. Nobody is shown them.
### Every language's lists are pooled, and neither case nor accents count.

## Phrases, parted by commas

list-conjunctions = and, and also, and then, plus
# After "and" or "&", these stay with the name: Zoe & co.
list-company = co, company, family, sons, friends
list-lead-ins = we are, we're, we have, there's, there is, there are, there will be, it's, it is, it will be, it'll be, the players are, players are, add, please add, also, with
list-endings = are playing, is playing, are coming, will play, are in, too, as well, please
list-joining = me, me too, I'm in, im in, in, count me in, yes, I'll play, I'm coming, coming
list-declined = declined, not coming, can't come, cannot come, can't make it, not attending, not playing, cancelled, canceled, absent
list-ages = years old, years, yrs, yo, y/o
list-contact-labels = mailto, e-mail, email, mail, tel, phone, mobile, mob, cell, whatsapp
list-mail-people = to, cc, bcc, from, attendees, required, optional
list-mail-other = subject, date, sent, reply-to, re, fw, fwd, when, where, importance, attachments
list-column-first-name = first name, first names, firstname, given name, forename, first, preferred name, nickname
list-column-name =
    name, names, full name, display name, your name, guest, guests, guest name, player, players
    player name, participant, participants, participant name, attendee, attendees, attendee name
    person, people, who, employee, employee name, member, child, student, invitee, contact name
list-column-surname = last name, lastname, surname, family name, last
list-column-answer = rsvp, coming, attending, answer, response, reply, status, confirmed, are you coming
list-answer-no = no, n, false
list-double-names = mary jane, mary ann, mary anne, mary lou, mary kate, sarah jane, billy bob, john paul, lily rose, anna maria, juan carlos
list-speaker = me, myself, I
# In a game with teams: before a team's name, and between two of its members.
list-team = team
list-team-links = with
list-against = against, versus, vs
list-name-as-verb = will be, will play, will go, will join, will also
# Chat whose words could each be a name.
list-chat-phrases = will do, oh my, my my

## Words, parted by spaces

# All that a sentence may say besides its names: "ok, so tonight we've got Ana and Ben".
list-sentence-words =
    ok okay right so well um er alright oh hi hello please tonight today now for this game round
    we us there it they here who s re ve ll are is be being will would d like have has got of all
    both just only also too as with does do then next after that first second third last finally
    go goes going gonna start starts starting play plays playing player players want wants to
    join joins joining in add put down write seat let the names people can you
    two three four five six seven eight nine ten eleven twelve
list-possessives = my our his her their
list-kin =
    son sons daughter daughters kid kids children wife husband partner brother sister niece nephew
    friend friends neighbour neighbor grandson granddaughter grandchildren
# These join the next word: Uncle Bob.
list-honorifics = mr mrs ms miss dr prof sir aunt auntie aunty uncle cousin little big baby old young st
# A couple may share the surname that follows: Mr and Mrs Roy.
list-spouse-titles = mr mrs ms
# These do too, when there is only one other word: Grandma Jo.
list-elders = gran granny grandma grandpa grandad granddad nan nana nanny gramps
list-relatives = mum mom mummy mommy dad daddy gran granny grandma grandpa grandad granddad nan nana nanny gramps aunt auntie aunty uncle cousin sis bro mr mrs ms dr
# These may be inside a name.
list-particles = the of my our van von der den da di del dos bin ibn al el mc mac jr sr
# These are chat, except beside a word that could be the rest of a name: Do Yun.
list-name-syllables = do so he ha oh you yo ya go in
# With a number or a letter, these name a seat: Guest 12.
list-seat-words = guest player person name participant friend kid child adult team table test
list-title-words =
    name names firstname surname guest guests player players participant participants attendee
    attendees list lists invitees invited rsvp total totals subtotal count email emails mail phone
    mobile address contact contacts notes comments status christmas xmas party secret exchange
    elephant scrooge eurofamily adults kids children people everyone sheet sheet1 export exported
    generated report sep table confirmed signup roster department age id
list-first-names =
    aaron abby abigail ada adam adrian ahmed aidan aiden aisha alan albert alex alexander alexandra
    alfie ali alice alicia alison amanda amber amelia amir amy an ana andrea andrew andy angela ann
    anna annie anthony aoife april archie arjun arthur ashley audrey ava barbara barry bea becky bella
    ben benjamin beth betty bill billy bo bob bobby brad brandon brenda brian bridget bruce caleb
    callum cam can cara carl carla carlos carmen carol caroline carrie cat cathy charles charlie
    charlotte chen cheryl chloe chris christine christopher cindy clara cleo colin connor craig cy
    daisy dan dana daniel danny darren dave david dawn dean debbie deborah dee derek dev diana diane
    diego don donna dora doris dot doug dylan ed eddie edith edward eleanor elena eli elijah eliza
    elizabeth ella ellen ellie elsie emily emma eric erin ethan eva evan eve evelyn evie faith fatima
    fay faye felix finn fiona flo florence frank fred freddie freya gabe gail gary gemma george georgia
    gia gina grace graham greg gus hal hana hannah harriet harry hassan hazel heather heidi helen henry
    holly hope ian ida imogen irene iris isaac isabel isabella isla ivan ivy jack jackie jacob jake james
    jamie jan jane janet jasmine jason jay jeff jen jennifer jenny jeremy jerry jess jessica jill jim
    jimmy jin jo joan joanna joe joel john johnny jon jonathan jordan jose josh joshua joy joyce juan
    jude judy julia june justin kai karen kat kate katherine kathy katie keith kelly ken kevin kim kit
    kyle lara larry laura lauren leah lena leo leon liam lila lily linda lisa liv liz lizzie logan lois
    lola lou lucy luis luke luna lydia lynn maddie madison maggie mai mandy marcus margaret maria mark
    mary matt matthew max may maya meg megan mei mel melissa mia michael michelle miguel mike milo
    millie mo mohamed mohammed molly monica muhammad nancy naomi nat natalie nate nathan ned neil nell
    niamh nick nicole nina noah nora olga olive oliver olivia ollie omar oscar otto owen pam pat patricia
    patrick pedro peggy penny pete peter phil philip phoebe pia pip poppy priya quinn rachel raj ravi
    ray rebecca rick rita rob robin ron rory rosa rose rosie ruby ruth ryan sally sam samantha samuel
    sandra sara sarah sean seth shane sharon sid siobhan sofia sophia stan stella steph stephen steve
    steven stuart sue susan tara ted teddy terry tess tim tina toby todd tom tommy tony tracy uma una val
    vera vic vicky victoria violet walter wei wendy will william yara yuki yusuf zach zack zara zoe
# Words that are in nobody's name. One of the first names above is never read as chat.
list-chat-words =
    about above actually after afternoon again ago agree agreed ah ahead all allergic allergies allergy
    almost alone along already alright also always am amazing and annoying another answer any anybody
    anyone anything anyway anywhere are arent around arrive arrived arrives arriving as ask asked at ave
    avenue away awesome back bad bathroom be because bed been beer beers before begin behind being best
    better birthday bit book boring bot both bottle bought boys brb bread break breakfast brilliant bring
    bringing brings broken brought btw budget bus busy but button buy by bye cake call called calling came
    cancel cant car card cards careful champagne chat check cheers cheese chicken chips chocolate click
    close coat coffee cold come comes coming congrats congratulations cookies cooking cool correct could
    couldnt crazy crisps cute dairy damn darn date day days deal dear december definitely delete delicious
    dessert did didnt dinner do does doesnt dog doing dollars done dont door doorbell down downstairs drink
    drinks driving each early easy eat eating eh either else end enjoy enough er error euro euros even evening
    ever every everybody everything exactly excellent excited exciting excuse false fantastic far fast feel
    few finally find fine finish finished first five folks food for forget forgot found four free friday
    friends from fun funny fyi game games get gets getting gift gifts girls give glad glass gluten go goes
    going gone gonna good goodbye goodness goodnight gosh got gotta great greetings group guess guys ha had
    half hang happened happy hard has hasnt hate have havent having he hear hello help her here heres hers hes
    hey hi him his hiya hm hmm hold holidays home hooray host hot hour hours house how however huh hungry
    hurray hurry idea idk if ill im in indeed info inside instead interesting into iphone is isnt it its ive
    january join joined joining joke just keep kidding kitchen kk know ladies last late later leave leaving
    left less let lets like link listen lmao look looking looks lost lot lots love lovely lunch made make
    makes making many maybe me mean meet meeting meh menu merry message midnight might min mine mins minute
    minutes missing mistake moment monday money more morning most much music must myself nah nearly need needs
    never nevermind new next nice night no nobody none noon nope noreply not nothing november now np number nuts
    off office oh ok okay omg omw on once one online only oops open opened opens or order other others otherwise ouch out
    outside oven over paid pair parking pass pause pay pending perfect perhaps phew photo photos pick picture pie pizza
    place plan play played playing plays please pls plz pounds present presents pretty probably problem
    pudding put question quick quickly quiet quite ready really regards remember remove reply rest restart
    right road room round rules run running said salad same saturday saw say says sec second seconds see
    seems seen send sent seriously settings shall she shes shh should show shut sincerely sit slow snacks snow
    so some somebody someone something sometimes soon sorry sounds soup spend start started starter starting
    starts starving stay steal steals still stole stop street stuck stuff such sunday support sure sweet take takes taking
    talk taxi tea tell terrible test testing than thank thanks thanx that thats their them then there theres
    these they theyre thing things think thirsty this those though thought three through thursday thx till time
    tired to today together toilet told tomorrow tonight too totally traffic train tree true try trying
    tuesday turkey turn tv two ty ugh uh um under understand understood undo unknown until unwrap unwrapped unwraps up upstairs ur us use
    vegan vegetarian veggie very wait waiting wanna want wanted wants was wasnt watch water way we weather
    wednesday week weekend weird welcome well went were weve what whatever whats when where wheres which while
    who whoa whoops whos whose why wifi wine wish with without wonderful wont woo woohoo work working works
    worries would wow wrap wrapped wrong wtf ya yall yay yeah year years yep yes yesterday yet yikes yo you youre
    your yours yum yummy yup
