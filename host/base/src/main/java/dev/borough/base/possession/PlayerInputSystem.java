package dev.borough.base.possession;

import dev.borough.api.base.BaseActions;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.QueryOption;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.possession.ControlRotation;
import dev.borough.api.possession.MoveIntent;

/** Turns each player's last steering into their controller's intent and aim. A controller without it is a mod's to drive. */
final class PlayerInputSystem implements GameSystem {
    private final Query3<BaseActions.Steer, MoveIntent, ControlRotation> players;

    PlayerInputSystem(SystemSetup setup) {
        players = setup.query()
                .read(BaseActions.Steer.class)
                .write(MoveIntent.class)
                .write(ControlRotation.class)
                .with(QueryOption.FILTER_WRITE_GROUP)
                .build();
        setup.requireForUpdate(players);
    }

    @Override
    public void update(Frame frame) {
        players.forEach((steer, intent, aim) -> {
            intent.forward = steer.forward;
            intent.right = steer.right;
            intent.buttons = steer.buttons;
            intent.yaw = steer.yaw;
            intent.pitch = steer.pitch;
            aim.yaw = steer.yaw;
            aim.pitch = steer.pitch;
        });
    }
}
