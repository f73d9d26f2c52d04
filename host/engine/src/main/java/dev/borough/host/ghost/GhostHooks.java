package dev.borough.host.ghost;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ghost.Ghosts;
import dev.borough.api.placeholder.Prefabs;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Column;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.link.Guard;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The code that mods have given for their ghosts, and the calling of it. */
public final class GhostHooks {
    /** One mod's code, for one component of one prefab. */
    record Hook<T>(String mod, ComponentType component, T code) {}

    // By a prefab's id.
    final Map<String, Hook<Function<Entity, @Nullable Boolean>>> classifiers = new HashMap<>();
    final Map<String, Hook<Ghosts.Serializer>> serializers = new HashMap<>();
    final Map<String, Hook<Consumer<Ghosts.Chunk>>> preSerializers = new HashMap<>();

    private final Storage storage;
    private final Guard guard;
    private final Predicate<String> isRunning;
    private final Consumer<ModFault> faults;

    public GhostHooks(Storage storage, Guard guard, Predicate<String> isRunning, Consumer<ModFault> faults) {
        this.storage = storage;
        this.guard = guard;
        this.isRunning = isRunning;
        this.faults = faults;
    }

    public Ghosts forMod(String mod, Prefabs prefabs, Runnable requireSetUp) {
        return new Ghosts() {
            @Override
            public <T> void classify(String prefab, Class<T> component, Function<T, @Nullable Boolean> predicts) {
                Column<T> column = new Column<>(storage, component);
                put(
                        classifiers,
                        prefab,
                        new Hook<>(
                                mod,
                                column.type,
                                entity -> Optional.ofNullable(column.find(entity))
                                        .map(predicts)
                                        .orElse(null)));
            }

            @Override
            public void serialize(String prefab, Class<?> component, Serializer serializer) {
                put(serializers, prefab, new Hook<>(mod, numbersOf(component), requireNonNull(serializer)));
            }

            @Override
            public void preSerialize(String prefab, Class<?> component, Consumer<Chunk> change) {
                put(preSerializers, prefab, new Hook<>(mod, numbersOf(component), requireNonNull(change)));
            }

            private <T> void put(Map<String, Hook<T>> hooks, String prefab, Hook<T> hook) {
                requireSetUp.run();
                Hook<T> earlier = hooks.put(prefabs.get(prefab).id(), hook);
                if (earlier != null && earlier.mod.equals(mod))
                    throw new IllegalArgumentException("prefab " + Text.quote(prefab)
                            + " has such code of this mod's already, for " + earlier.component);
            }
        };
    }

    private ComponentType numbersOf(Class<?> component) {
        ComponentType type = storage.registry.typeOf(component);
        if (ComponentRule.of(component, storage)
                .filter(rule -> !rule.isBlob && !rule.fields.isEmpty())
                .isPresent()) return type;
        throw new IllegalArgumentException(
                type + " needs a @GhostField, and must be no buffer and send no text, to be serialized by a mod");
    }

    /** Returns whether it ran to its end. If it fails, so does its mod. */
    <T> boolean call(Hook<T> hook, Consumer<T> call) {
        if (!isRunning.test(hook.mod)) return false;
        try {
            guard.run(hook.mod, "in its code for the ghosts of " + hook.component, () -> call.accept(hook.code));
            return true;
        } catch (ModFault fault) {
            faults.accept(fault);
            return false;
        }
    }
}
