package dev.borough.base.town;

import dev.borough.api.base.Census;
import dev.borough.api.base.Treasury;
import dev.borough.api.base.Tuning;
import dev.borough.api.base.Upkeep;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.SystemSetup;

/** Takes in taxes and pays upkeep. */
final class TreasurySystem implements GameSystem {
    private final Entity numbers;
    private final Lookup<Tuning> tunings;
    private final Singleton<Census> census;
    private final Query1<Upkeep> burdens;
    private final Singleton.Writable<Treasury> treasury;

    TreasurySystem(SystemSetup setup, Entity numbers) {
        this.numbers = numbers;
        tunings = setup.read(Tuning.class);
        census = setup.readSingleton(Census.class);
        burdens = setup.query().read(Upkeep.class).build();
        treasury = setup.writeSingleton(Treasury.class);
    }

    /** Gives a new town its money. */
    static GameSystem founding(SystemSetup setup, Entity numbers) {
        TreasurySystem books = new TreasurySystem(setup, numbers);
        return frame -> {
            if (frame.isNewToMod())
                books.treasury.update(money -> money.funds = books.tunings.get(numbers).startingFunds);
        };
    }

    @Override
    public void update(Frame frame) {
        Tuning tuning = tunings.get(numbers);
        Census count = census.get();
        Treasury money = treasury.get();
        money.taxes = count.households * tuning.householdTax + count.employed * tuning.wageTax;
        money.upkeep = 0;
        burdens.forEach(upkeep -> money.upkeep += upkeep.perMinute);
        double spending = tuning.spending * (money.funds - tuning.startingFunds);
        money.funds += (money.taxes - money.upkeep - Math.max(0, spending)) * frame.deltaTime() / 60;
        // What the town cannot pay for is left undone, so it can always build its way back.
        money.funds = Math.max(0, money.funds);
        treasury.set(money);
    }
}
