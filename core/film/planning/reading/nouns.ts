/** The kinds of English noun that the reading rules tell apart, each as alternatives for a pattern. */

function anyOf(words: string): string {
  return `(?:${words.trim().split(/\s+/).join("|")})`;
}

export const MALE = anyOf(`mr mister sir lord king prince father dad daddy papa son brother uncle husband grandfather
  grandpa man gentleman boy guy fellow waiter policeman doorman barman monk priest monsieur herr`);

export const FEMALE = anyOf(`mrs ms miss madam madame mme lady queen princess mother mom mum mama daughter sister aunt
  wife widow grandmother grandma woman girl waitress actress hostess stewardess maid nun frau`);

/** What a script calls someone who has no name. */
export const PERSON = `(?:${MALE}|${FEMALE}|${
  anyOf(`person figure stranger kid child baby teenager student teacher doctor nurse orderly patient cop officer
    detective agent guard soldier sergeant captain pilot driver cabbie clerk secretary assistant aide receptionist
    bartender customer passenger reporter photographer technician operator worker attendant manager thug goon vendor
    judge lawyer bailiff servant butler porter messenger neighbou?r visitor guest friend leader host announcer voice
    gunm[ae]n henchman crewman fireman salesman businessman sailor marine medic paramedic surgeon trooper deputy sniper
    scientist engineer mechanic prisoner villager farmer toddler teen`)
})`;

/** What stands before a name and is no part of it. */
export const TITLE = anyOf(
  `mr mister ms miss dr doctor professor father agent officer detective inspector sheriff chief private
  corporal sgt sergeant lt lieutenant capt captain major col colonel general admiral commander president senator judge`,
);

/** A cue that ends in what its owner is, and not in a name: TALL WAITER, COP #2. */
export const NAMELESS = new RegExp(`(?:^|\\s)${PERSON}(?: ?#?\\d+)?$`, "i");

/** The start of a cue for someone at another time of life. */
export const AGE = /^(?:YOUNG(?:ER)?|OLD(?:ER)?|LITTLE|TEEN(?:AGE)?|ADULT|BABY) /i;

export const CROWD = anyOf(`crowds? throng mob audience congregation army troops people passengers pedestrians guests
  dancers spectators onlookers soldiers students children kids men women cops police reporters workers villagers
  patrons customers tourists citizens fans`);

export const FACE = anyOf(
  "face eyes? mouth lips jaw brow forehead cheeks? expression gaze smile look features profile",
);

export const LIMB = anyOf("hands? fingers? fingertips? thumb fists? palms? wrists? knuckles foot feet toes? ankles?");

export const BODY = `(?:${FACE}|${LIMB}|${
  anyOf(`head hair ears? nose chin teeth tongue neck throat shoulders? arms? elbows? chest breasts? ribs back waist
    stomach belly gut lap hips? legs? thighs? knees? skin body form figure corpse side silhouette reflection collar sleeve lapels? attention grip grasp`)
})`;

export const WORN = anyOf(
  "hat cap coat jacket shirt blouse dress tie scarf glasses mask belt pockets? shoes? boots? wounds?",
);

/** Small enough to fill the frame of an insert. */
export const THING = anyOf(`phone telephone receiver letter note envelope photo photograph card ticket passport key keys
  ring watch clock gun pistol revolver knife blade coin glass cup bottle book page newspaper headline map screen monitor
  button switch dial gauge lock latch latches handle doorknob knob case box bag wallet badge cigarette match candle sign`);

/** What shows or tells of a person who is not there. */
export const LIKENESS = anyOf(`photos? photographs? pictures? snapshots? polaroids? portraits? paintings? drawings?
  sketch(?:es)? posters? billboards? statues? busts? images? likeness footage videos? tapes? recordings? mug\\s?shots?
  letters? notes? messages? postcards? telegrams? e-?mails? headlines? articles? captions? signs? files? dossiers?`);

export const SCREEN = "(?:t\\.?v\\.?|television|monitors?|(?<!off[ -]|wind|smoke )screens?(?! door))";

export const PLACE = anyOf(`kitchen bedroom bathroom hallway office lobby classroom class gym library hospital church
  restaurant cafe café diner bar club shop store supermarket market mall theat(?:er|re) cinema museum station airport
  park playground garden yard street alley road highway bridge beach lake river pool field forest woods desert rooftop
  quay harbou?r dock farm factory warehouse garage school court courtroom cemetery stadium zoo apartment`);

export const OUTDOORS = anyOf(
  `park playground garden yard street alley road highway bridge beach lake river field forest
  woods desert rooftop quay harbou?r dock farm cemetery stadium zoo`,
);
