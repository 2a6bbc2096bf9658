//! The key of each phrase, and its placeholders in the order that the code fills them.

macro_rules! phrases {
    ($($variant:ident $key:literal $($placeholder:literal)*,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Phrase { $($variant,)+ }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$variant,)+];

            pub fn key(self) -> &'static str {
                match self { $(Self::$variant => $key,)+ }
            }

            pub fn placeholders(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($placeholder),*],)+ }
            }
        }
    };
}

// Users' files name these keys and placeholders, so none may be renamed or removed.
phrases! {
    Language "language",
    Direction "direction",
    Thousands "thousands",

    Disks "disks" "n",
    Moves "moves" "n",
    Steps "steps" "n",
    Block "block" "n",
    Disk "disk" "disk",
    Peg "peg" "peg",

    Start "start",
    Opening "opening" "disks" "moves",
    MoveOf "move-of" "move" "moves",
    MoveAlone "move" "move",
    StepOf "step-of" "step" "steps",
    StepAlone "step" "step",
    Carry "carry" "what" "from" "to",
    CarryNamed "carry-named" "what" "from" "to",
    CarryShort "carry-short" "from" "to",
    Call "call" "call",
    Return "return",
    ReturnFrom "return-from" "call",
    Solved "solved",
    Unfinished "unfinished",
    WrongPeg "wrong-peg",

    Illegal "illegal" "move",
    NoSuchPeg "no-such-peg" "peg",
    NoSuchDisk "no-such-disk",
    EmptyPeg "empty-peg" "peg",
    SamePeg "same-peg" "disk" "peg",
    Unconnected "not-allowed" "from" "to",
    OnSmaller "on-smaller" "disk" "below",
    NotOnTop "not-on-top" "disk" "top" "peg",

    Returns "returns" "call" "number",
    Endless "endless",
    TooLong "too-long",
    Faulty "faulty" "line",
    BeforeLine "before-line" "line",
    AfterLine "after-line" "line",
    InCell "in-cell" "subject" "cell",
    OrElse "or-else",
    FixCall "mend-call" "line" "count" "from" "to",
    FixNoCall "mend-no-call" "line" "count" "from" "to",
    FixSmallest "mend-smallest" "line" "count" "from" "to",
    FixMove "mend-move" "line" "count" "from" "to",
    FixPlace "mend-place" "line" "count" "from" "to",
    FixNoMove "mend-no-move" "line" "count" "from" "to",
    FixRepeat "mend-repeat" "line" "count" "from" "to",
    FixReturn "mend-return" "line" "count" "from" "to",
    FixGoesOn "mend-goes-on" "line" "count" "from" "to",
    FixCounts "mend-counts" "line" "count" "from" "to",
    FixCompare "mend-compare" "line" "count" "from" "to",
    FixText "mend-text" "line" "count" "from" "to",
    FixPrint "mend-print" "line" "count" "from" "to",
    FixNoBase "mend-no-base" "line" "count" "from" "to",
    FixBase "mend-base" "line" "count" "from" "to",
    FixWay "mend-way" "line" "count" "from" "to",
    FixSpare "mend-spare" "line" "count" "from" "to",
    FixRemove "mend-remove" "line" "count" "from" "to",
    FixTopCall "mend-top-call" "from" "to",
    FixDisks "mend-disks" "disks",
    FixEndless "mend-endless",
    NoFix "no-fix",
    FirstCall "first-call",
    SecondCall "second-call",
    SourcePeg "source-peg",
    TargetPeg "target-peg",
    SparePeg "spare-peg",
    WhyWay "why-way" "call" "count" "from" "to",
    WhyOtherSpare "why-other-spare" "call" "count" "from" "to",
    WhyPegs "why-pegs" "call" "count" "from" "to",
    WhyAllDisks "why-all-disks" "call" "count" "from" "to",
    WhyCount "why-count" "call" "count" "from" "to",
    WhyNoCall "why-no-call" "call" "count" "from" "to",
    WhySpare "why-spare" "call" "count" "from" "to",
    WhyMove "why-move" "call" "count" "from" "to",
    WhySmallest "why-smallest" "call" "count" "from" "to",
    WhyDisk "why-disk" "call" "count" "from" "to",
    WhyMiddle "why-middle" "call" "count" "from" "to",
    WhyEarly "why-early" "call" "count" "from" "to",
    WhyLate "why-late" "call" "count" "from" "to",
    WhyNoMove "why-no-move" "call" "count" "from" "to",
    WhyRepeat "why-repeat" "call" "count" "from" "to",
    WhyExtra "why-extra" "call" "count" "from" "to",
    WhyAlways "why-always" "call" "count" "from" "to",
    WhyReturn "why-return" "call" "count" "from" "to",
    WhyCompare "why-compare" "call" "count" "from" "to",
    WhyChanges "why-changes" "call" "count" "from" "to",
    WhyText "why-text" "call" "count" "from" "to",
    WhyPrint "why-print" "call" "count" "from" "to",
    WhyNoBase "why-no-base" "call" "count" "from" "to",
    WhyGoesOn "why-goes-on" "call" "count" "from" "to",
    WhySkipped "why-skipped" "call" "count" "from" "to",
    WhyNoDisk "why-no-disk" "call" "count" "from" "to",
    WhyGuard "why-guard" "call" "count" "from" "to",

    WhyTopCall "why-top-call" "from" "to",
    WhyDisks "why-disks" "disks",
    WhyCrash "why-crash",
    Function "function",
    RoleFrom "role-start",
    RoleTo "role-end",
    RoleSpare "role-temp",
    IfOne "if-one" "to",
    IfNone "if-none",
    MoveLine "move-line" "from" "to",
    IfThreePegs "if-three-pegs",
    IfAllowed "if-allowed" "from" "to",
    Else "else",
    AtLine "at-line" "line",
    AsBlock "as-block",
    MoreCalls "more-calls" "n",
    AllReturned "all-returned",
    OnLevel "on-level" "moves",

    Finished "finished",
    Current "current",
    Waiting "waiting",
    ToCome "to-come",

    InBinary "in-binary" "number",
    InTernary "in-ternary" "number",
    LowestOne "lowest-one" "disk",
    LowestDigit "lowest-digit" "disk",
    TheMove "the-move",
    Detail "detail" "subject" "detail",

    Name "name",
    Comma "comma",
    Semicolon "semicolon",
    Sentence "sentence" "text",
    Holds "holds" "n" "peg" "disks",
    Summary "summary" "name" "opening" "last",
    Running "running" "line",
    InProgress "in-progress" "calls",
    TreeOf "tree-of" "call",
    TreeAt "tree-at" "call",
    TreeSum "tree-sum" "sum",
    Graph "graph",
    BlankStack "blank-stack",

    Player "player",
    ToStart "to-start",
    Back "back",
    Play "play",
    Pause "pause",
    Forward "forward",
    ToEnd "to-end",
    Position "position",
    GoTo "go-to",
    Speed "speed",
    FullScreen "full-screen",
    More "more",
    NoScript "no-script",
    ToFind "to-find",
    IllegalLine "illegal-line" "move" "line",
    WastedLine "wasted-line" "move" "line",

    Goal "goal" "position",
    HowToPlay "how-to-play",
    Rules "rules",
    RuleCyclic "rule-cyclic",
    RuleAdjacent "rule-adjacent",
    OnlyTop "only-top",
    Helped "helped",
    ToCopy "to-copy",
    Made "made" "moves",
    Fewest "fewest" "fewest",
    Lifted "lifted" "disk" "peg",
    Undo "undo",
    Restart "restart",
    Hint "hint",
    Finish "finish",
    Save "save",
    Best "best",
    BestKnown "best-known",
    Extra "extra" "extra",
}

impl Phrase {
    /// Whether it may have a form for each kind of number.
    pub fn is_counted(self) -> bool {
        self.placeholders().first() == Some(&"n")
    }

    /// Whether pictures draw it. The rest are settings, descriptions and the text of web pages.
    pub fn is_drawn(self) -> bool {
        (Self::Thousands as usize..Self::Name as usize).contains(&(self as usize))
    }
}
