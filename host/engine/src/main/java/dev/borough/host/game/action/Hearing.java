package dev.borough.host.game.action;

import dev.borough.api.action.Act;
import dev.borough.api.action.Plan;
import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Frame;
import dev.borough.api.ecs.Rng;
import dev.borough.api.placeholder.CreationDefinition;
import dev.borough.api.placeholder.Deleted;
import dev.borough.api.placeholder.ObjectDefinition;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.Columns;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.scene.Terrain;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The one action that is being decided: what its rules and its handler are given, and what they have said. */
final class Hearing {
    final ComponentType type;
    final int player;
    final List<Plan.Placement> placed = new ArrayList<>();
    final List<Long> created = new ArrayList<>();
    final Set<Entity> removed = new LinkedHashSet<>();

    /** That of the last rule. */
    @Nullable
    String objection;

    private final Columns values;
    private final long key;

    /** @param key differs for each action that a city has carried out */
    Hearing(ComponentType type, Columns values, int player, long key) {
        this.type = type;
        this.values = values;
        this.player = player;
        this.key = key;
    }

    /** Each rule gets a copy of its own, so none can change what the handler is given. */
    <A> A action(Binding<A> binding) {
        return binding.get(values, 0);
    }

    Plan plan() {
        return new Plan(type.id(), player, List.copyOf(placed), List.copyOf(removed));
    }

    Act actThrough(Frame frame, Storage storage, Terrain terrain) {
        Commands commands = Commands.of(frame.commands(), storage);
        return new Act() {
            @Override
            public int player() {
                return player;
            }

            @Override
            public Rng random() {
                return frame.random();
            }

            @Override
            public Entity place(Entity prefab, float x, float z, float yaw) {
                commands.access().requireSerial("place");
                CreationDefinition definition = CreationDefinition.of(prefab);
                definition.source = CreationDefinition.Source.PLAYER;
                ObjectDefinition pose = ObjectDefinition.at(x, terrain.heightAt(x, z), z);
                pose.yaw = yaw;
                long stableId = Mix.of(key, created.size());
                Entity object = commands.createAs(stableId, definition, pose);
                created.add(stableId);
                placed.add(new Plan.Placement(prefab, x, pose.y, z, yaw));
                return object;
            }

            @Override
            public void remove(Entity object) {
                commands.access().requireSerial("remove");
                storage.require(object, "plan the removal");
                commands.add(object, Deleted.class);
                removed.add(object);
            }

            @Override
            public CommandBuffer commands() {
                return commands;
            }
        };
    }
}
