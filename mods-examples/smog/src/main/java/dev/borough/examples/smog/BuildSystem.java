package dev.borough.examples.smog;

import dev.borough.api.base.Building;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.Subscription;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.Transform;
import dev.borough.examples.smog.SmogMod.Chimney;
import dev.borough.examples.smog.SmogMod.Ledger;

/** Gives each new workshop a chimney, and counts what comes and goes. */
final class BuildSystem implements GameSystem {
    private final Subscription objects;
    private final Lookup<Building> buildings;
    private final Lookup<Transform> transforms;
    private final Singleton.Writable<Ledger> ledger;

    BuildSystem(SystemSetup setup) {
        objects = setup.subscribeToObjects();
        buildings = setup.read(Building.class);
        transforms = setup.read(Transform.class);
        ledger = setup.writeSingleton(Ledger.class);
    }

    @Override
    public void update(Frame frame) {
        for (Entity object : objects.created()) {
            if (isWorkshop(object)) addChimney(frame.commands(), object);
        }
        ledger.update(counts -> {
            counts.built += objects.created().size();
            counts.demolished += objects.deleted().size();
        });
    }

    private boolean isWorkshop(Entity object) {
        return buildings.has(object) && transforms.has(object) && buildings.get(object).use == Building.Use.WORKSHOP;
    }

    private void addChimney(CommandBuffer commands, Entity workshop) {
        Entity chimney = commands.create(Chimney.class, transforms.get(workshop));
        commands.add(chimney, Owner.of(workshop));
    }
}
