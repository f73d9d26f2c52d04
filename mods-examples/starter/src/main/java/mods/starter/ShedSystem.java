package mods.starter;

import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.SystemSetup;

/** Takes the blossom away when its time is up. */
final class ShedSystem implements GameSystem {
    private final Query1<Blossom> flowering;

    ShedSystem(SystemSetup setup) {
        flowering = setup.query().write(Blossom.class).build();
    }

    @Override
    public void update(Frame frame) {
        flowering.forEach((tree, blossom) -> {
            blossom.secondsLeft -= frame.deltaTime();
            if (blossom.secondsLeft <= 0) frame.commands().remove(tree, Blossom.class);
        });
    }
}
