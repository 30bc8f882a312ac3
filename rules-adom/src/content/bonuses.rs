//! What a race, a class, a star sign, a worn item or a corruption does for its owner.

use std::collections::BTreeMap;

use crate::words::{Set, words};

words! {
    /// The nine attributes. ADOM manual, "Attributes".
    Attribute {
        Strength = "strength",
        Learning = "learning",
        Willpower = "willpower",
        Dexterity = "dexterity",
        Toughness = "toughness",
        Charisma = "charisma",
        Appearance = "appearance",
        Mana = "mana",
        Perception = "perception",
    }
}

words! {
    /// A number that modifiers add to. It is 0 for one who has none. The attributes come first, in
    /// their own order.
    Bonus {
        Strength = "strength",
        Learning = "learning",
        Willpower = "willpower",
        Dexterity = "dexterity",
        Toughness = "toughness",
        Charisma = "charisma",
        Appearance = "appearance",
        Mana = "mana",
        Perception = "perception",
        Speed = "speed",
        Dv = "dv",
        Pv = "pv",
        /// To hit in melee.
        Hit = "hit",
        /// Damage in melee.
        Damage = "damage",
        MissileHit = "missile hit",
        MissileDamage = "missile damage",
        /// Percentage points of hits that are critical.
        Critical = "critical",
        /// Added to skill checks, to the chance to hit, and to the chance to escape traps.
        Luck = "luck",
        /// Tiles of sight.
        Sight = "sight",
        /// The radius within which creatures are sensed through walls.
        Sense = "sense",
        /// Percentage points to find secret doors.
        FindDoors = "find doors",
        /// Percentage points to find traps.
        FindTraps = "find traps",
        /// Percent more hit points regained by time.
        Healing = "healing",
        /// Percent more food needed.
        Appetite = "appetite",
        /// Percent more good from what is eaten.
        Nutrition = "nutrition",
        /// Percent more power points.
        Power = "power",
        /// Percent more weight carried.
        Carrying = "carrying",
        /// Percent more energy that a step costs.
        StepCost = "step cost",
        /// Percent more corruption taken.
        Corruption = "corruption",
        /// Percent more experience that a level takes.
        LevelCost = "level cost",
        /// Skill increases for each two levels.
        SkillRaises = "skill raises",
        /// Percent more marks that any weapon skill takes.
        MarkCost = "mark cost",
        /// Percent more marks that a melee weapon's skill takes.
        MeleeMarkCost = "melee mark cost",
        /// Percent more effect from tactics, for good and ill.
        Tactics = "tactics",
        /// Percent more of the gains from tactics.
        TacticsGain = "tactics gain",
        /// Percentage points on the chance to learn a spell.
        SpellChance = "spell chance",
        /// Percent more castings memorised.
        SpellMemory = "spell memory",
        /// Percent more power that any spell costs.
        SpellCost = "spell cost",
        /// Percent more power that fire magic costs.
        FireCost = "fire cost",
        /// Percent more power that spells cost while the caster is neutral.
        NeutralCost = "neutral cost",
        /// Percent less that any deed moves the alignment.
        Steadiness = "steadiness",
        /// Percent less that a deed moves the alignment away from Law.
        Lawfulness = "lawfulness",
        /// Percent less, again, that a deed moves a lawful character away from Law.
        Purity = "purity",
        /// Percent less piety that a favour costs.
        Forgiveness = "forgiveness",
        /// Percent more hit points and damage for companions.
        Companions = "companions",
        /// Percentage points on surviving in the wilderness, and percent less food used there.
        Wilderness = "wilderness",
        /// Percent off what shops ask, and on what they pay.
        Bargaining = "bargaining",
        /// Percentage points to resist attacks on the mind.
        Resolve = "resolve",
    }
}

words! {
    /// Something that a character or a monster either has or lacks. To resist is to take half,
    /// except that confusion and paralysis are shrugged off.
    Trait {
        ResistsFire = "resists fire",
        ResistsCold = "resists cold",
        ResistsShock = "resists shock",
        ResistsAcid = "resists acid",
        ResistsPoison = "resists poison",
        ResistsSickness = "resists sickness",
        ResistsConfusion = "resists confusion",
        ResistsParalysis = "resists paralysis",
        ImmuneToFire = "immune to fire",
        ImmuneToCold = "immune to cold",
        ImmuneToShock = "immune to shock",
        ImmuneToAcid = "immune to acid",
        ImmuneToPoison = "immune to poison",
        /// Takes double damage from fire.
        Flammable = "flammable",
        SeesInvisible = "sees invisible",
        Invisible = "invisible",
        /// Regains a hit point each turn.
        Regenerates = "regenerates",
        /// Passes over water, pits and traps.
        Flies = "flies",
        BreathesWater = "breathes water",
        /// Teleports now and then, unasked.
        Teleports = "teleports",
        TeleportControl = "teleport control",
        /// Sees through mimics and false friends.
        Unfooled = "unfooled",
        /// Messengers come sooner.
        SwiftMessengers = "swift messengers",
        /// Sees next to nothing by daylight.
        SunBlind = "sun blind",
        /// Sees less, and fights worse, by daylight.
        SunShy = "sun shy",
        /// Slower in cold, and quicker in heat.
        ColdBlooded = "cold blooded",
        SpitsAcid = "spits acid",
        /// Stands two attackers, and not just one, before being surrounded tells.
        Warrior = "warrior",
        /// Gets the archer's better table for Archery.
        Marksman = "marksman",
        /// Fights with two weapons at a smaller penalty.
        Ambidextrous = "ambidextrous",
        /// A monk's style: better bare hands, kicks and DV with each level, unless burdened.
        MartialArts = "martial arts",
        /// A beastfighter's style: deadlier bare hands with each level.
        BeastStyle = "beast style",
        /// Grows quicker with each level.
        Quickens = "quickens",
        /// No animal attacks unprovoked.
        AnimalFriend = "animal friend",
        /// Companions never turn, and music tames more easily.
        Beloved = "beloved",
        /// Now and then stumbles on a strange item.
        Serendipity = "serendipity",
        /// Townsfolk shun them, and shops ask more.
        Shunned = "shunned",
        /// Does not get Literacy for free.
        Unlettered = "unlettered",
        Mindcraft = "mindcraft",
        /// Chooses among the undead from level 6, and commands them.
        Necromancer = "necromancer",
        /// Tells a creature's exact hit points.
        Diagnosis = "diagnosis",
        /// Blows poison those whom they wound.
        Venomous = "venomous",
        /// Those who strike in melee are hurt by it.
        Thorny = "thorny",
        /// Monsters notice them from afar, and Stealth fails.
        Reeks = "reeks",
        /// Cannot wear a helmet.
        Horned = "horned",
        /// Cannot wear boots.
        Hoofed = "hoofed",
        /// Cannot wear gauntlets or rings.
        Clawed = "clawed",
        /// Dies once without dying. An item that gives this crumbles then.
        LifeSaved = "life saved",
        /// Alignment drifts towards Chaos.
        Tainted = "tainted",
        /// Is distracted by much gold, and pleases a god more by giving it up.
        VowOfPoverty = "vow of poverty",
    }
}

/// As a table writes them: `bonus = { speed = 5, dv = -2 }`.
pub(crate) type Bonuses = BTreeMap<Bonus, i32>;

/// As a table writes them: `traits = ["flies", "resists fire"]`.
pub(crate) type Traits = Set<Trait>;
