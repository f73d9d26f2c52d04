package dev.borough.host.game.action;

import static java.util.Objects.requireNonNull;

import dev.borough.api.action.ActionHandler;
import dev.borough.api.action.Actions;
import dev.borough.api.action.Plan;
import dev.borough.api.action.Rule;
import dev.borough.api.ecs.GameSystem;
import dev.borough.api.ecs.Systems;
import dev.borough.host.ecs.Roll;
import dev.borough.host.ecs.storage.Storage;
import dev.borough.host.ecs.type.Binding;
import dev.borough.host.ecs.type.ComponentType;
import dev.borough.host.problem.Ids;
import dev.borough.host.scene.Geography;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The mods' actions and rules. Each handler and rule is a system that no phase runs, so it is guarded, measured and stopped like any other. */
public final class Rulebook {
    /** An action. Its handler's system has the same id. */
    record Entry(ComponentType type, ActionInfo info) {}

    /** @param subject null for a rule of plans */
    record Clause(String id, @Nullable ComponentType subject) {}

    final Map<String, Entry> actions = new LinkedHashMap<>();
    final List<Clause> rules = new ArrayList<>();
    final Set<String> intents = new HashSet<>();

    @Nullable
    Hearing hearing;

    private final Storage storage;
    private final Geography geography;

    public Rulebook(Storage storage, Geography geography) {
        this.storage = storage;
        this.geography = geography;
    }

    /** @param systems the mod's own */
    public Actions forMod(String mod, Roll roll, Systems systems) {
        return new Actions() {
            @Override
            public <A> void add(Class<A> action, ActionHandler.Factory<A> factory) {
                Binding<A> binding = storage.registry.binding(action);
                ComponentType type = binding.type;
                if (!Ids.modOf(type.id()).equals(mod) || type.isBuffer)
                    throw new IllegalArgumentException(
                            "an action must be a component of the mod's own, and no buffer, unlike " + type);
                ActionInfo info = ActionInfo.of(action, type);
                roll.addErrand(
                        systems,
                        Ids.nameOf(type.id()),
                        setup -> handling(
                                binding, requireNonNull(factory.create(setup), "the factory returned no handler")));
                actions.put(type.id(), new Entry(type, info));
            }

            @Override
            public <A> void addIntent(Class<A> action, ActionHandler.Factory<A> factory) {
                add(action, factory);
                intents.add(storage.registry.typeOf(action).id());
            }

            @Override
            public <T> void rule(String name, Class<T> subject, Rule.Factory<T> factory) {
                Binding<T> binding = subject == Plan.class ? null : storage.registry.binding(subject);
                roll.addErrand(
                        systems,
                        name,
                        setup -> judging(
                                subject,
                                binding,
                                requireNonNull(factory.create(setup), "the factory returned no rule")));
                rules.add(new Clause(Ids.qualify(mod, name), binding == null ? null : binding.type));
            }

            @Override
            public void waive(String ruleId) {
                systems.disable(ruleId);
            }
        };
    }

    public boolean involves(String mod, String action) {
        return Ids.modOf(action).equals(mod)
                || rules.stream()
                        .anyMatch(rule -> Ids.modOf(rule.id).equals(mod)
                                && (rule.subject == null || rule.subject.id().equals(action)));
    }

    private <A> GameSystem handling(Binding<A> binding, ActionHandler<A> handler) {
        return frame -> {
            Hearing now = requireNonNull(hearing);
            handler.handle(now.action(binding), now.actThrough(frame, storage, geography.terrain()));
            frame.send(now.plan());
        };
    }

    private <T> GameSystem judging(Class<T> subject, @Nullable Binding<T> binding, Rule<T> rule) {
        return frame -> {
            Hearing now = requireNonNull(hearing);
            now.objection =
                    rule.objection(binding == null ? subject.cast(now.plan()) : now.action(binding), () -> now.player);
        };
    }
}
