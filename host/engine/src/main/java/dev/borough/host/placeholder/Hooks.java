package dev.borough.host.placeholder;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Lookups;
import dev.borough.api.ecs.Search;
import dev.borough.api.ecs.Service;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.placeholder.Creation;
import dev.borough.api.placeholder.Placeholders;
import dev.borough.api.placeholder.Site;
import dev.borough.host.data.Named;
import dev.borough.host.data.PrefabName;
import dev.borough.host.ecs.access.Access;
import dev.borough.host.ecs.command.Commands;
import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.type.Mix;
import dev.borough.host.link.Allocations;
import dev.borough.host.link.Guard;
import dev.borough.host.link.Lane;
import dev.borough.host.link.ModFault;
import dev.borough.host.problem.Ids;
import dev.borough.host.problem.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Every mod's hooks, in load order, and the running of decisions that call them. */
final class Hooks {
    final List<Hook<Scale>> weights = new ArrayList<>();
    final List<Hook<Placeholders.ThemeHook>> themes = new ArrayList<>();
    final List<Hook<Consumer<Creation>>> creations = new ArrayList<>();
    final Map<Named, Hook<Predicate<Site>>> conditions = new HashMap<>();

    /** For what the engine itself records while deciding. It plays back before the mods' commands. */
    final Commands engineCommands;

    /** Whether the city is yet to be settled for the first time. */
    boolean isFurnishing = true;

    private final Parts parts;
    private final Guard guard;
    private final Runaways runaways;
    private final Access access;
    private final Consumer<ModFault> faults;
    private final Map<String, Registrar> mods = new LinkedHashMap<>();

    private final Warnings warnings;

    Hooks(Parts parts, Guard guard, Warnings warnings, Runaways runaways, Consumer<ModFault> faults) {
        this.guard = guard;
        this.runaways = runaways;
        this.warnings = warnings;
        this.parts = parts;
        this.faults = faults;
        access = parts.world.newAccess("a placeholder hook", false);
        engineCommands = new Commands(access);
    }

    Placeholders forMod(String mod, Predicate<String> isLoaded, Runnable requireSetUp) {
        return mods.computeIfAbsent(mod, id -> new Registrar(id, isLoaded, requireSetUp));
    }

    Commands commandsOf(String mod) {
        return requireNonNull(mods.get(mod)).commands;
    }

    void seal() {
        mods.values().forEach(mod -> mod.own.forEach(Hook::seal));
    }

    void stop(String mod) {
        Registrar registrar = mods.get(mod);
        if (registrar != null) registrar.own.forEach(hook -> hook.stopped = true);
    }

    /** Those of a mod that have not been called, each by its kind and its place among the mod's hooks. */
    List<String> idle(String mod) {
        Registrar registrar = mods.get(mod);
        List<Hook<?>> own = registrar == null ? List.of() : registrar.own;
        return own.stream()
                .filter(hook -> !hook.hasRun)
                .map(hook -> "hook " + (own.indexOf(hook) + 1) + " (" + hook.kind + ")")
                .toList();
    }

    /** Makes a plan for each chunk, in parallel. If a hook fails, its mod is told on and all are made again without it. */
    <P> List<P> decide(List<Chunk> chunks, BiFunction<Pass, Chunk, P> planner) {
        while (true) {
            try {
                return attempt(chunks, planner);
            } catch (Hook.Failure failure) {
                blame(failure);
            }
        }
    }

    void blame(Hook.Failure failure) {
        faults.accept(failure.hook.blame.settle(failure.fault));
    }

    /** @throws Hook.Failure for which nobody has been blamed */
    <P> List<P> attempt(List<Chunk> chunks, BiFunction<Pass, Chunk, P> planner) {
        Pass pass = new Pass(parts, this);
        List<P> plans = new ArrayList<>(Collections.nCopies(chunks.size(), null));
        access.rewind();
        access.begin(parts.storage.nextVersion(), -1);
        try {
            watch(chunks.size(), i -> plans.set(i, planner.apply(pass, chunks.get(i))));
            return plans;
        } catch (Hook.Failure failure) {
            engineCommands.clear();
            mods.values().forEach(mod -> mod.commands.clear());
            throw failure;
        } finally {
            access.end();
        }
    }

    /** Each chunk has the whole time limit. */
    private void watch(int chunks, IntConsumer decision) {
        AtomicLong account = guard.allocations.account(mods.values().stream()
                .filter(mod -> !mod.own.isEmpty())
                .map(mod -> mod.mod)
                .toList());
        long before = Allocations.ofThread();
        try {
            guard.watch(
                    Mix.of(parts.world.clock.seed, parts.world.clock.tick),
                    () -> "in a placeholder hook",
                    () -> access.inParallel(chunks, chunk -> {
                        Lane.current().lap();
                        decision.accept(chunk);
                    }));
        } finally {
            account.addAndGet(Allocations.ofThread() - before + access.allocatedElsewhere());
        }
    }

    /** Plays back what was recorded while deciding. */
    void play() {
        play(Ids.ENGINE, engineCommands);
        for (Registrar mod : mods.values()) {
            if (mod.commands.isEmpty()) continue;
            try {
                runaways.watch(mod.mod, () -> play(mod.mod, mod.commands));
            } catch (RuntimeException refused) {
                mod.commands.clear();
                faults.accept(Guard.fault(mod.mod, "in the commands of its onCreation hook", refused));
            }
        }
    }

    private void play(String mod, Commands commands) {
        if (!commands.isEmpty()) parts.world.playback.play(commands, parts.world.clock.author(mod + ":(hooks)"));
    }

    /** Where one mod registers. */
    final class Registrar implements Placeholders {
        final String mod;
        final Runnable requireSetUp;
        private final Predicate<String> isLoaded;
        private final Commands commands = new Commands(access);
        private final List<Hook<?>> own = new ArrayList<>();

        private Registrar(String mod, Predicate<String> isLoaded, Runnable requireSetUp) {
            this.mod = mod;
            this.isLoaded = isLoaded;
            this.requireSetUp = requireSetUp;
        }

        /** Empty if the id is of a mod that is absent. */
        Optional<Named> prefab(String id) {
            String whole = Ids.qualify(mod, id);
            return isLoaded.test(Ids.modOf(whole)) ? Optional.of(parts.prefabs.requirePrefab(whole)) : Optional.empty();
        }

        Stream<Named> tagged(String tag) {
            parts.prefabs.misspelt(tag).ifPresent(warning -> warnings.add(warning.by(mod)));
            return parts.prefabs.all().stream().filter(prefab -> prefab.hasTag(tag));
        }

        private <T> Hook<T> add(String kind, T code, Consumer<Hook<T>> list) {
            requireSetUp.run();
            Hook<T> hook = new Hook<>(this, kind, Mix.of(Mix.of(mod), own.size()), code);
            list.accept(hook);
            own.add(hook);
            return hook;
        }

        @Override
        public Scope adjustWeight(WeightHook hook) {
            return add("adjustWeight", Scale.of(hook), weights::add);
        }

        @Override
        public Scope themeAt(ThemeHook hook) {
            return add("themeAt", hook, themes::add);
        }

        @Override
        public Scope onCreation(Consumer<Creation> hook) {
            return add("onCreation", hook, creations::add);
        }

        @Override
        public void condition(String name, Predicate<Site> holds) {
            String id = Ids.qualify(mod, name);
            Named condition = parts.prefabs.requirement(id, PrefabName.Role.CONDITION);
            if (condition == null || !Ids.modOf(id).equals(mod)) {
                throw new IllegalArgumentException(Text.quote(id)
                        + " is not a condition of this mod: declare it under \"conditions\" in a data file");
            }
            if (conditions.containsKey(condition)) throw new IllegalArgumentException(id + " is decided twice");
            add("condition", holds, hook -> conditions.put(condition, hook));
        }

        private Lookups lookups() {
            requireSetUp.run();
            return parts.world.declarations(access);
        }

        @Override
        public <T> Lookup<T> read(Class<T> component) {
            return lookups().read(component);
        }

        @Override
        public <T> BufferLookup<T> readBuffer(Class<T> element) {
            return lookups().readBuffer(element);
        }

        @Override
        public <T> Singleton<T> readSingleton(Class<T> component) {
            return lookups().readSingleton(component);
        }

        @Override
        public <T> Buffer<T> readSingletonBuffer(Class<T> element) {
            return lookups().readSingletonBuffer(element);
        }

        @Override
        public <T> Service<T> service(Class<T> service) {
            return lookups().service(service);
        }

        @Override
        public <T> Grid<T> readGrid(Class<T> cell) {
            return lookups().readGrid(cell);
        }

        @Override
        public Search search(Class<?>... withAll) {
            return lookups().search(withAll);
        }

        @Override
        public Land land() {
            return lookups().land();
        }
    }
}
