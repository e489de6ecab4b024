"""The words of the type line (205), in lower case."""


def _words(text: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in text.split())


PERMANENT_TYPES = _words("artifact battle creature enchantment land planeswalker")
CARD_TYPES = PERMANENT_TYPES | _words("instant kindred sorcery")
SUPERTYPES = _words("basic legendary snow world")
BASIC_LAND_TYPES = {"plains": "W", "island": "U", "swamp": "B", "mountain": "R", "forest": "G"}

ARTIFACT_TYPES = _words("""
    attraction blood bobblehead book clue contraption equipment food fortification gold incubator infinity junk
    lander map mutagen powerstone spacecraft stone treasure vehicle vibranium
""")
ENCHANTMENT_TYPES = _words("""
    aura background cartouche case class curse plan role room rune saga shard shrine
""")
LAND_TYPES = _words("""
    cave desert forest gate island lair locus mine mountain plains planet power-plant sphere swamp tower town urza's
""")
PLANESWALKER_TYPES = _words("""
    ajani aminatou angrath arlinn ashiok bahamut basri bolas calix chandra comet dack dakkon daretti davriel dellian
    dihada domri dovin ellywick elminster elspeth estrid freyalise garruk gideon grist guff huatli jace jared jaya
    jeska kaito karn kasmina kaya kiora koth liliana lolth lukka minsc mordenkainen nahiri narset niko nissa nixilis
    oko quintorius ral rowan saheeli samut sarkhan serra sivitri sorin szat tamiyo tasha teferi teyo tezzeret tibalt
    tyvar ugin urza venser vivien vraska vronos will windgrace wrenn xenagos yanggu yanling zariel
""")
SPELL_TYPES = _words("""
    adventure arcane lesson omen trap
""")
CREATURE_TYPES = _words("""
    time_lord advisor aetherborn alien ally angel antelope ape archer archon armadillo army artificer assassin
    assembly-worker astartes atog aurochs avatar azra badger balloon barbarian bard basilisk bat bear beast beaver
    beeble beholder berserker bird bison blinkmoth boar bringer brushwagg camarid camel capybara caribou carrier cat
    centaur child chimera citizen cleric clown cockatrice construct coward coyote crab crocodile c'tan custodes
    cyberman cyclops dalek dauthi demigod demon deserter detective devil dinosaur djinn doctor dog dragon drake
    dreadnought drix drone druid dryad dwarf echidna efreet egg elder eldrazi elemental elephant elf elk employee
    eternal eye faerie ferret fish flagbearer fox fractal frog fungus gamer gamma gargoyle germ giant giraffe gith
    glimmer gnoll gnome goat goblin god golem gorgon graveborn gremlin griffin guest hag halfling hamster harpy
    hedgehog hellion hero hippo hippogriff homarid homunculus horror horse human hydra hyena illusion imp
    incarnation inhuman inkling inquisitor insect jackal jellyfish juggernaut kangaroo kavu kirin kithkin knight
    kobold kor kraken kree llama lamia lammasu leech lemur leviathan lhurgoyf licid lizard lobster manticore
    masticore mercenary merfolk metathran minion minotaur mite mole monger mongoose monk monkey moogle moonfolk
    mount mouse mutant myr mystic nautilus necron nephilim nightmare nightstalker ninja noble noggle nomad nymph
    octopus ogre ooze orb orc orgg otter ouphe ox oyster pangolin peasant pegasus pentavite performer pest
    phelddagrif phoenix phyrexian pilot pincher pirate plant platypus porcupine possum praetor primarch prism
    processor qu rabbit raccoon ranger rat rebel reflection rhino rigger robot rogue sable salamander samurai sand
    saproling satyr scarecrow scientist scion scorpion scout sculpture seal serf serpent servo shade shaman
    shapeshifter shark sheep shi'ar siren skeleton skrull skunk slith sliver sloth slug snail snake soldier soltari
    sorcerer spawn specter spellshaper sphinx spider spike spirit splinter sponge spy squid squirrel starfish
    surrakar survivor symbiote synth tentacle tetravite thalakos thopter thrull tiefling toy treefolk trilobite
    triskelavite troll turtle tyranid unicorn utrom vampire varmint vedalken villain volver wall walrus warlock
    warrior weasel weird werewolf whale wizard wolf wolverine wombat worm wraith wurm yeti zombie zubera
""")

SUBTYPES_OF = {
    "artifact": ARTIFACT_TYPES,
    "battle": _words("siege"),
    "creature": CREATURE_TYPES,
    "enchantment": ENCHANTMENT_TYPES,
    "instant": SPELL_TYPES,
    "kindred": CREATURE_TYPES,
    "land": LAND_TYPES,
    "planeswalker": PLANESWALKER_TYPES,
    "sorcery": SPELL_TYPES,
}
SUBTYPES = frozenset[str]().union(*SUBTYPES_OF.values())
