package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Disabled;
import dev.borough.api.ecs.Prefab;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Query1;
import dev.borough.api.ecs.Query2;
import dev.borough.api.ecs.Query3;
import dev.borough.api.ecs.Query4;
import dev.borough.api.ecs.Query5;
import dev.borough.api.ecs.Query6;
import dev.borough.api.ecs.QueryOption;
import dev.borough.host.ecs.storage.CityTag;
import dev.borough.host.ecs.storage.Filter;
import dev.borough.host.ecs.storage.SectionTag;
import dev.borough.host.ecs.type.ComponentType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A query being described. One immutable class serves every arity: the API's type parameters keep its callers honest,
 * and mean nothing here.
 */
@SuppressWarnings({"rawtypes", "unchecked"})
final class QueryDraft
        implements Query0.Builder,
                Query1.Builder,
                Query2.Builder,
                Query3.Builder,
                Query4.Builder,
                Query5.Builder,
                Query6.Builder {
    private final Access access;
    private final List<Parameter> parameters = new ArrayList<>();
    private final List<ComponentType> all = new ArrayList<>();
    private final List<List<ComponentType>> any = new ArrayList<>();
    private final List<ComponentType> none = new ArrayList<>();
    private final List<ComponentType> optional = new ArrayList<>();
    private final List<ComponentType> changed = new ArrayList<>();
    private final Set<ComponentType> named = new HashSet<>();
    private final Set<QueryOption> options = EnumSet.noneOf(QueryOption.class);

    QueryDraft(Access access) {
        this.access = access;
    }

    private QueryDraft next(Consumer<QueryDraft> change) {
        QueryDraft next = new QueryDraft(access);
        next.parameters.addAll(parameters);
        next.all.addAll(all);
        next.any.addAll(any);
        next.none.addAll(none);
        next.optional.addAll(optional);
        next.changed.addAll(changed);
        next.named.addAll(named);
        next.options.addAll(options);
        change.accept(next);
        return next;
    }

    private List<ComponentType> types(Class<?>... components) {
        return Arrays.stream(components).map(access.storage.registry::typeOf).toList();
    }

    private List<ComponentType> name(Class<?>... components) {
        List<ComponentType> types = types(components);
        for (ComponentType type : types) {
            if (!named.add(type)) throw access.misuse("named " + type + " twice in one query");
        }
        return types;
    }

    private QueryDraft parameter(Class<?> component, boolean written, boolean isOptional) {
        Parameter parameter = Parameter.of(access.storage.registry, component, written, isOptional);
        if (parameter.type().isBuffer) {
            throw access.misuse(
                    "made the buffer " + parameter.type() + " a parameter: use withAll and a buffer lookup");
        }
        return next(draft -> {
            (isOptional ? draft.optional : draft.all).addAll(draft.name(component));
            draft.parameters.add(parameter);
        });
    }

    @Override
    public QueryDraft read(Class component) {
        return parameter(component, false, false);
    }

    @Override
    public QueryDraft write(Class component) {
        return parameter(component, true, false);
    }

    @Override
    public QueryDraft optional(Class component) {
        return parameter(component, false, true);
    }

    @Override
    public QueryDraft optionalWrite(Class component) {
        return parameter(component, true, true);
    }

    @Override
    public QueryDraft withAll(Class... components) {
        return next(draft -> draft.all.addAll(draft.name(components)));
    }

    @Override
    public QueryDraft withAny(Class... components) {
        if (components.length == 0) throw access.misuse("gave withAny no component");
        // An optional parameter may be among them: that is how a loop takes whichever an entity has.
        return next(draft -> {
            for (Class<?> component : components) {
                if (!optional.containsAll(types(component))) draft.name(component);
            }
            draft.any.add(types(components));
        });
    }

    @Override
    public QueryDraft withNone(Class... components) {
        return next(draft -> draft.none.addAll(draft.name(components)));
    }

    @Override
    public QueryDraft changed(Class... components) {
        return next(draft -> draft.changed.addAll(types(components)));
    }

    @Override
    public QueryDraft with(QueryOption... added) {
        return next(draft -> draft.options.addAll(List.of(added)));
    }

    @Override
    public EntityQuery build() {
        List<ComponentType> hidden = new ArrayList<>(none);
        hide(CityTag.class, hidden);
        // A query that asks for no component in particular is for the city's own entities.
        if (all.isEmpty() && any.isEmpty()) hide(SectionTag.class, hidden);
        if (!options.contains(QueryOption.INCLUDE_PREFAB)) hide(Prefab.class, hidden);
        if (!options.contains(QueryOption.INCLUDE_DISABLED)) hide(Disabled.class, hidden);
        List<ComponentType> groupsOf = parameters.stream()
                .filter(parameter -> parameter.written() && options.contains(QueryOption.FILTER_WRITE_GROUP))
                .map(Parameter::type)
                .toList();
        Filter.Terms terms = new Filter.Terms(all, any, hidden, optional, changed, groupsOf);

        // A filter reads no values, but it does read switches and versions, which another system may be writing.
        Stream.concat(
                        terms.named(),
                        groupsOf.stream().flatMap(type -> access.storage.registry.writeGroup(type).stream()))
                .filter(type -> type.offColumn >= 0)
                .forEach(type -> access.declare(type, false));
        changed.forEach(type -> access.declare(type, false));

        List<ComponentType> types = parameters.stream().map(Parameter::type).toList();
        return new EntityQuery(access, new Filter(access.storage, terms, types), parameters);
    }

    private void hide(Class<?> tag, List<ComponentType> hidden) {
        ComponentType type = access.storage.registry.typeOf(tag);
        if (!named.contains(type)) hidden.add(type);
    }
}
