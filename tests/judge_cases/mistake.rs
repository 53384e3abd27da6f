//! The mistakes that a student's program can make.

macro_rules! mistakes {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Mistake {
            $($(#[$doc])* $name,)*
        }

        impl Mistake {
            pub const ALL: &[Self] = &[$(Self::$name,)*];
        }
    };
}

mistakes! {
    // In reading the board.
    HeightTakenForWidth,
    WidthTakenForHeight,
    /// On the first row it looks at the row below without a bounds check.
    AssumesTwoRows,
    AssumesTwoColumns,
    LastRowSkipped,
    LastColumnSkipped,
    /// The loop ends at `< 'Z'`.
    ZSkipped,
    StopsAtMissingLetter,

    // In choosing and removing pairs.
    /// After a removal it carries on through the alphabet.
    NoRestart,
    /// It finds all the open pairs, and removes them before it looks again.
    RemovesByRounds,
    ReadingOrder,
    StopsOnePairEarly,
    LastPairNotChecked,
    /// It gives the order so far in place of IMPOSSIBLE.
    LeftoversIgnored,
    ImpossibleOnlyIfNothingRemoved,
    TilesNotCleared,
    OnlyFirstTileCleared,
    OnlySecondTileCleared,

    // In checking the two L-shaped paths.
    OnlyAcrossThenDown,
    OnlyDownThenAcross,
    /// It picks one path by the walls alone, and waits for the tiles on that path.
    PathChosenByWalls,
    /// The branch for a second tile that lies to the left has only one path.
    LeftwardOnlyAcrossThenDown,
    LeftwardOnlyDownThenAcross,
    NoTurn,
    GapRequired,
    CornerNotChecked,
    WallAllowedAtCorner,
    TileAllowedAtCorner,
    SecondLegNotChecked,
    /// A loop from the first tile's column up to the second's never runs.
    LeftwardLegNotChecked,
    /// The loop down a column starts one cell late.
    FirstCellOfColumnSkipped,
    LastCellOfColumnSkipped,
    FirstCellOfRowSkipped,
    LastCellOfRowSkipped,
    SameRowNotChecked,
    SameColumnNotChecked,
    WallTakenForEmpty,
    TileTakenForEmpty,
    /// Anything but a letter is free in the loop along a row.
    WallIgnoredInRow,
    WallIgnoredInColumn,
    TileIgnoredInRow,
    TileIgnoredInColumn,

    // In searching from the first tile for the second.
    BfsSeenWithoutDirection,
    DfsSeenWithoutDirection,
    /// A path with too many turns marks a cell and direction as seen before it is dropped.
    BfsSeenWithoutTurns,
    DfsSeenWithoutTurns,
    /// It keeps each cell's fewest turns, and drops a path that only equals them.
    FewestTurnsWithoutDirection,
    /// It finds one shortest path, and then counts that path's turns.
    TurnsCountedAfterwards,
    /// A turn straight after the first step is free.
    FirstTurnNotCounted,
    /// It accepts the second tile before it counts the turn onto it.
    LastTurnNotCounted,
    TwoTurns,
    TurnsNotCounted,
    /// Two turns, and paths may leave the board.
    ShisenShoRules,
    RowCheckedAgainstWidth,
    /// A path may be as long as the board's longer side.
    DistanceLimited,
}
