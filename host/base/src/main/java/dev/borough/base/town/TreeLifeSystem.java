package dev.borough.base.town;

import dev.borough.api.base.Clearance;
import dev.borough.api.base.Tree;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Rng;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Origin;
import dev.borough.api.placeholder.Owner;
import dev.borough.api.placeholder.PrefabRef;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.api.placeholder.Transform;
import dev.borough.base.common.Handles;
import dev.borough.base.site.Sites;

/** A tree that has had its time dies, and leaves a seedling of its kind: nearby if a placeholder tagged {@code wild} picked it, and otherwise in its own place. */
final class TreeLifeSystem implements GameSystem {
    private static final float SEEDLING = 0.15f;
    private static final float SPREAD = 5;

    private final Query2<Tree, Origin> all;
    private final Lookup<Tree> trees;
    private final Lookup<Origin> origins;
    private final Lookup<PrefabRef> refs;
    private final Lookup<Transform> transforms;
    private final Lookup<Owner> owners;
    private final Prefabs prefabs;
    private final Land land;
    private final Handles dead = new Handles();
    private final Clearance clearance;

    TreeLifeSystem(SystemSetup setup, Prefabs prefabs) {
        this.prefabs = prefabs;
        all = setup.query()
                .read(Tree.class)
                .read(Origin.class)
                .withAll(PrefabRef.class, Transform.class)
                .build();
        trees = setup.read(Tree.class);
        origins = setup.read(Origin.class);
        refs = setup.read(PrefabRef.class);
        transforms = setup.read(Transform.class);
        owners = setup.read(Owner.class);

        land = setup.land();
        clearance = new Sites(setup);
    }

    @Override
    public void update(Frame frame) {
        dead.resetFor(all);
        all.forEach((entity, tree, origin) -> {
            float luck = 0.01f + 1.98f * (origin.randomSeed & 0xffff) / 0xffff;
            if (tree.age > tree.lifespan * luck) dead.add(entity.handle());
        });
        for (int i = 0; i < dead.size(); i++) reseed(dead.get(i), frame);
    }

    private void reseed(Entity tree, Frame frame) {
        CreationDefinition definition = CreationDefinition.of(refs.get(tree).prefab);
        Origin origin = origins.get(tree);
        definition.placeholder = origin.placeholder;
        definition.flags = origin.flags;
        Transform at = transforms.get(tree);
        if (owners.has(tree)) definition.owner = owners.get(tree).entity;
        else if (frame.exists(origin.placeholder)
                && prefabs.of(origin.placeholder).hasTag("wild")) scatter(at, definition.prefab, frame.random(tree));

        Tree seedling = trees.get(tree);
        seedling.age = 0;
        if (seedling.rate > 0) seedling.growth = SEEDLING;
        frame.commands().destroy(tree);
        frame.commands().create(definition, at, seedling);
    }

    private void scatter(Transform at, Entity prefab, Rng random) {
        float x = at.x + SPREAD * (2 * random.nextFloat() - 1);
        float z = at.z + SPREAD * (2 * random.nextFloat() - 1);
        if (clearance.obstacle(prefab, x, z, at.yaw) != null) return;
        at.y += land.heightAt(x, z) - land.heightAt(at.x, at.z);
        at.x = x;
        at.z = z;
    }
}
