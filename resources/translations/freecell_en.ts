<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Captions</name>
    <message numerus="yes">
        <source>The shortest win then takes %n more move(s).</source>
        <translation>
            <numerusform>The shortest win then takes %n more move.</numerusform>
            <numerusform>The shortest win then takes %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A win then takes %n more move(s), not proven the fewest.</source>
        <translation>
            <numerusform>A win then takes %n more move, not proven the fewest.</numerusform>
            <numerusform>A win then takes %n more moves, not proven the fewest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here the shortest win takes %n move(s).</source>
        <translation>
            <numerusform>From here the shortest win takes %n move.</numerusform>
            <numerusform>From here the shortest win takes %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undos cost %n move(s) here</source>
        <translation>
            <numerusform>Undos cost %n move here</numerusform>
            <numerusform>Undos cost %n moves here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %n move(s)</source>
        <translation>
            <numerusform>Won in %n move</numerusform>
            <numerusform>Won in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way saves %n move(s)</source>
        <translation>
            <numerusform>This way saves %n move</numerusform>
            <numerusform>This way saves %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This way saves about %n move(s)</source>
        <translation>
            <numerusform>This way saves about %n move</numerusform>
            <numerusform>This way saves about %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That way ends here, after %n move(s)</source>
        <translation>
            <numerusform>That way ends here, after %n move</numerusform>
            <numerusform>That way ends here, after %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here a win takes %n move(s), not proven the fewest.</source>
        <translation>
            <numerusform>From here a win takes %n move, not proven the fewest.</numerusform>
            <numerusform>From here a win takes %n moves, not proven the fewest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your move leads here too, at best %n move(s) later.</source>
        <translation>
            <numerusform>Your move leads here too, at best %n move later.</numerusform>
            <numerusform>Your move leads here too, at best %n moves later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your game came here too, %n move(s) later.</source>
        <translation>
            <numerusform>Your game came here too, %n move later.</numerusform>
            <numerusform>Your game came here too, %n moves later.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here it wins in %n more move(s).</source>
        <translation>
            <numerusform>From here it wins in %n more move.</numerusform>
            <numerusform>From here it wins in %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That line wins in %n move(s)</source>
        <translation>
            <numerusform>That line wins in %n move</numerusform>
            <numerusform>That line wins in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Choosing</name>
    <message numerus="yes">
        <source>%n exercise(s) from your games</source>
        <translation>
            <numerusform>%n exercise from your games</numerusform>
            <numerusform>%n exercises from your games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoachCommands</name>
    <message numerus="yes">
        <source>Rewound %n step(s): from here you can win.</source>
        <translation>
            <numerusform>Rewound %n step: from here you can win.</numerusform>
            <numerusform>Rewound %n steps: from here you can win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>it lacks %n card(s), such as {card}</source>
        <translation>
            <numerusform>it lacks %n card, {card}</numerusform>
            <numerusform>it lacks %n cards, such as {card}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Exercise</name>
    <message numerus="yes">
        <source>Win from here in %n move(s)</source>
        <translation>
            <numerusform>Win from here in %n move</numerusform>
            <numerusform>Win from here in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game it took %n move(s).</source>
        <translation>
            <numerusform>In your game it took %n move.</numerusform>
            <numerusform>In your game it took %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bring the cards to these places, in %n move(s) fewer than in your game:</source>
        <translation>
            <numerusform>Bring the cards to these places, in %n move fewer than in your game:</numerusform>
            <numerusform>Bring the cards to these places, in %n moves fewer than in your game:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besides sending cards home, you may make %n move(s).</source>
        <translation>
            <numerusform>Besides sending cards home, you may make %n move.</numerusform>
            <numerusform>Besides sending cards home, you may make %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Every way on from here needs more than your %n move(s) to spare.</source>
        <translation>
            <numerusform>Every way on from here needs more than your %n move to spare.</numerusform>
            <numerusform>Every way on from here needs more than your %n moves to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} must still get off a lower card of its suit.</numerusform>
            <numerusform>{cards} must each still get off a lower card of their suit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} must still move.</source>
        <translation>
            <numerusform>{cards} must still move.</numerusform>
            <numerusform>{cards} must still move.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have only %n move(s) to spare.</source>
        <translation>
            <numerusform>You have only %n move to spare.</numerusform>
            <numerusform>You have only %n moves to spare.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your way is %n move(s) shorter.</source>
        <translation>
            <numerusform>Your way is %n move shorter.</numerusform>
            <numerusform>Your way is %n moves shorter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won in %n move(s).</source>
        <translation>
            <numerusform>You won in %n move.</numerusform>
            <numerusform>You won in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trap was {move}, which costs %n move(s).</source>
        <translation>
            <numerusform>The trap was {move}, which costs %n move.</numerusform>
            <numerusform>The trap was {move}, which costs %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} had to get off a lower card of the same suit.</source>
        <translation>
            <numerusform>{cards} had to get off a lower card of its suit.</numerusform>
            <numerusform>{cards} each had to get off a lower card of their suit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Feats</name>
    <message numerus="yes">
        <source>%n win(s) in a row</source>
        <translation>
            <numerusform>%n win in a row</numerusform>
            <numerusform>%n wins in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The daily deal, %n day(s) in a row</source>
        <translation>
            <numerusform>The daily deal, %n day in a row</numerusform>
            <numerusform>The daily deal, %n days in a row</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FrontPage</name>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n won</numerusform>
            <numerusform>%n won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n card home</numerusform>
            <numerusform>%n cards home</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HelpText</name>
    <message numerus="yes">
        <source>A free cell holds any one card. You have %n of them.</source>
        <translation>
            <numerusform>A free cell holds any one card. You have %n.</numerusform>
            <numerusform>A free cell holds any one card. You have %n of them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) can move</source>
        <translation>
            <numerusform>%n card can move</numerusform>
            <numerusform>%n cards can move</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Send %n card(s) home, starting with {card}.</source>
        <translation>
            <numerusform>Send %n card home, starting with {card}.</numerusform>
            <numerusform>Send %n cards home, starting with {card}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is safe: no other card will need it/them.</source>
        <translation>
            <numerusform>That is safe: no other card will need it.</numerusform>
            <numerusform>That is safe: no other card will need them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is safe here: it/they will not be needed again.</source>
        <translation>
            <numerusform>That is safe here: it will not be needed again.</numerusform>
            <numerusform>That is safe here: they will not be needed again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ideas</name>
    <message numerus="yes">
        <source>%n other card(s)</source>
        <translation>
            <numerusform>%n other card</numerusform>
            <numerusform>%n other cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That is %n of the {saves} moves saved.</source>
        <translation>
            <numerusform>That is %n of the {saves} moves saved.</numerusform>
            <numerusform>That is %n of the {saves} moves saved.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Other cards then take %n more move(s).</source>
        <translation>
            <numerusform>Other cards then take %n more move.</numerusform>
            <numerusform>Other cards then take %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} did not have to move: it/they end where it/they began.</source>
        <translation>
            <numerusform>{cards} did not have to move: it ends where it began.</numerusform>
            <numerusform>{cards} did not have to move: they end where they began.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} can go home from where it/they lie, with no detour.</source>
        <translation>
            <numerusform>{cards} can go home from where it lies, with no detour.</numerusform>
            <numerusform>{cards} can go home from where they lie, with no detour.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{cards} could have stayed home.</source>
        <translation>
            <numerusform>{cards} could have stayed home.</numerusform>
            <numerusform>{cards} could have stayed home.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you sent {cards} home, only to take it/them back.</source>
        <translation>
            <numerusform>In your game you sent {cards} home, only to take it back.</numerusform>
            <numerusform>In your game you sent {cards} home, only to take them back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you had room to move {card} and its run of %n card(s) at once.</source>
        <translation>
            <numerusform>In your game you had room to move {card} and its run of %n card at once.</numerusform>
            <numerusform>In your game you had room to move {card} and its run of %n cards at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your game you spent %n move(s) on {cards}, where {better} will do.</source>
        <translation>
            <numerusform>In your game you spent %n move on {cards}, where {better} will do.</numerusform>
            <numerusform>In your game you spent %n moves on {cards}, where {better} will do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The shorter way moves {card} and its run of %n card(s) when there is room for it.</source>
        <translation>
            <numerusform>The shorter way moves {card} and its run of %n card when there is room for it.</numerusform>
            <numerusform>The shorter way moves {card} and its run of %n cards when there is room for it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MapPage</name>
    <message numerus="yes">
        <source>%n won</source>
        <translation>
            <numerusform>%n won</numerusform>
            <numerusform>%n won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Moves</name>
    <message numerus="yes">
        <source>{card} and the %n card(s) on it</source>
        <translation>
            <numerusform>{card} and the card on it</numerusform>
            <numerusform>{card} and the %n cards on it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %n card(s) go home.</source>
        <translation>
            <numerusform>Then %n card goes home.</numerusform>
            <numerusform>Then %n cards go home.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PickRecordDialog</name>
    <message numerus="yes">
        <source>There are %n game(s) here. Which one?</source>
        <translation>
            <numerusform>There is %n game here. Which one?</numerusform>
            <numerusform>There are %n games here. Which one?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Refusals</name>
    <message numerus="yes">
        <source>Only %n card(s) can move now: {room}.</source>
        <translation>
            <numerusform>Only %n card can move now: {room}.</numerusform>
            <numerusform>Only %n cards can move now: {room}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n card(s) can move to an empty column: {room}.</source>
        <translation>
            <numerusform>Only %n card can move to an empty column: {room}.</numerusform>
            <numerusform>Only %n cards can move to an empty column: {room}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n free cell</numerusform>
            <numerusform>%n free cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResultsPage</name>
    <message numerus="yes">
        <source>and %n unfinished</source>
        <translation>
            <numerusform>and %n unfinished</numerusform>
            <numerusform>and %n unfinished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moves a game, in your last %n analysed win(s)</source>
        <translation>
            <numerusform>Moves, in one recent win</numerusform>
            <numerusform>Moves a game, over %n recent wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SafekeepingCommands</name>
    <message numerus="yes">
        <source>%n game(s) backed up.</source>
        <translation>
            <numerusform>%n game was backed up.</numerusform>
            <numerusform>%n games were backed up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) added</source>
        <translation>
            <numerusform>%n game added</numerusform>
            <numerusform>%n games added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) that you had went further there.</source>
        <translation>
            <numerusform>%n game that you had went further there.</numerusform>
            <numerusform>%n games that you had went further there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatisticsDialog</name>
    <message numerus="yes">
        <source>%n damaged game(s) left out.</source>
        <translation>
            <numerusform>%n damaged game was left out.</numerusform>
            <numerusform>%n damaged games were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message numerus="yes">
        <source>Move up to {count} card(s) at once</source>
        <translation>
            <numerusform>Move {count} card at a time</numerusform>
            <numerusform>Move up to {count} cards at once</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Up to {count} card(s) at once</source>
        <translation>
            <numerusform>{count} card at a time</numerusform>
            <numerusform>Up to {count} at once</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Storage</name>
    <message numerus="yes">
        <source>%n game(s) kept.</source>
        <translation>
            <numerusform>%n game was kept.</numerusform>
            <numerusform>%n games were kept.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) lost.</source>
        <translation>
            <numerusform>%n could not be recovered.</numerusform>
            <numerusform>%n could not be recovered.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could be read only in part.</source>
        <translation>
            <numerusform>%n game could be read only in part.</numerusform>
            <numerusform>%n games could be read only in part.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Study</name>
    <message numerus="yes">
        <source>{move} cost %n move(s)</source>
        <translation>
            <numerusform>{move} cost %n move</numerusform>
            <numerusform>{move} cost %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{move} cost about %n move(s)</source>
        <translation>
            <numerusform>{move} cost about %n move</numerusform>
            <numerusform>{move} cost about %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That explains only %n of the {cost}.</source>
        <translation>
            <numerusform>That explains only %n of the {cost}.</numerusform>
            <numerusform>That explains only %n of the {cost}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With {card} parked too, {way} would lack room for {other} and its run of %n card(s).</source>
        <translation>
            <numerusform>With {card} parked too, {way} would lack room for {other} and its run of %n card.</numerusform>
            <numerusform>With {card} parked too, {way} would lack room for {other} and its run of %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A deep cost: it shows only over the next %n move(s), too far to foresee.</source>
        <translation>
            <numerusform>A deep cost: it shows only over the next %n move, too far to foresee.</numerusform>
            <numerusform>A deep cost: it shows only over the next %n moves, too far to foresee.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empty column(s)</source>
        <translation>
            <numerusform>%n empty column</numerusform>
            <numerusform>%n empty columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n free cell(s)</source>
        <translation>
            <numerusform>%n free cell</numerusform>
            <numerusform>%n free cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) at home</source>
        <translation>
            <numerusform>%n card at home</numerusform>
            <numerusform>%n cards at home</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A game of more than %n move(s) is too long to review.</source>
        <translation>
            <numerusform>A game of more than %n move is too long to review.</numerusform>
            <numerusform>A game of more than %n moves is too long to review.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyRows</name>
    <message numerus="yes">
        <source>At best, %n move(s) in all</source>
        <translation>
            <numerusform>At best, %n move in all</numerusform>
            <numerusform>At best, %n moves in all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudySummary</name>
    <message numerus="yes">
        <source>Undos cost %n move(s).</source>
        <translation>
            <numerusform>Undos cost %n move.</numerusform>
            <numerusform>Undos cost %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n move(s)</source>
        <translation>
            <numerusform>After %n move</numerusform>
            <numerusform>After %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>One change would have saved %n move(s).</source>
        <translation>
            <numerusform>One change would have saved %n move.</numerusform>
            <numerusform>One change would have saved %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Two changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Two changes would have saved %n move.</numerusform>
            <numerusform>Two changes would have saved %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Three changes would have saved %n move(s).</source>
        <translation>
            <numerusform>Three changes would have saved %n move.</numerusform>
            <numerusform>Three changes would have saved %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them was/were deep: too far to foresee.</source>
        <translation>
            <numerusform>%n of them was deep: too far to foresee.</numerusform>
            <numerusform>%n of them were deep: too far to foresee.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Topics</name>
    <message numerus="yes">
        <source>The moves that you took back, and the undos, cost %n move(s).</source>
        <translation>
            <numerusform>The moves that you took back, and the undos, cost %n move.</numerusform>
            <numerusform>The moves that you took back, and the undos, cost %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You: %n move(s)</source>
        <translation>
            <numerusform>You: %n move</numerusform>
            <numerusform>You: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shorter: %n move(s)</source>
        <translation>
            <numerusform>Shorter: %n move</numerusform>
            <numerusform>Shorter: %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TrendChart</name>
    <message numerus="yes">
        <source>A dot is %n first win(s) of a deal, without help.</source>
        <translation>
            <numerusform>A dot is your first win of a deal, without help.</numerusform>
            <numerusform>A dot is the mean of %n first wins, without help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tutor</name>
    <message numerus="yes">
        <source>{move} lost the game, %n move(s) before this one.</source>
        <translation>
            <numerusform>{move} lost the game, %n move before this one.</numerusform>
            <numerusform>{move} lost the game, %n moves before this one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Ways</name>
    <message numerus="yes">
        <source>%n card(s) home</source>
        <translation>
            <numerusform>%n card home</numerusform>
            <numerusform>%n cards home</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WinPanel</name>
    <message numerus="yes">
        <source>%n over par ({par})</source>
        <translation>
            <numerusform>%n over par ({par})</numerusform>
            <numerusform>%n over par ({par})</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n over your best ({best})</source>
        <translation>
            <numerusform>%n over your best ({best})</numerusform>
            <numerusform>%n over your best ({best})</numerusform>
        </translation>
    </message>
</context>
</TS>
