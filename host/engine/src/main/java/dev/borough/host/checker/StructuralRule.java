package dev.borough.host.checker;

import dev.borough.api.ecs.Structural;
import dev.borough.api.ecs.World;
import dev.borough.host.problem.Code;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Type;

/** Refuses every way to a {@link Structural} method, through a subtype too, even one that declares it again. */
final class StructuralRule implements Rule {
    private static final String WORLD = Type.getInternalName(World.class);
    private static final Map<String, String> DEEDS = Map.of(
            "create", "creates an entity",
            "instantiate", "creates an entity",
            "destroy", "destroys an entity",
            "add", "adds a component",
            "append", "adds to a buffer",
            "remove", "removes a component");

    private final Map<String, Objection> bySignature = new HashMap<>();

    StructuralRule() {
        for (java.lang.reflect.Method method : World.class.getMethods()) {
            Structural structural = method.getAnnotation(Structural.class);
            if (structural == null) continue;
            String instead = structural.value();
            String call = "World." + method.getName() + instead.substring(instead.lastIndexOf('('));
            String deed = DEEDS.getOrDefault(method.getName(), "changes the world's structure");
            bySignature.put(
                    method.getName() + Type.getMethodDescriptor(method),
                    new Objection(
                            Code.STRUCTURAL_CHANGE,
                            deed + " outside a command buffer",
                            "replace " + (DEEDS.containsKey(method.getName()) ? call : "World." + method.getName())
                                    + " with " + instead));
        }
    }

    @Override
    public Optional<Objection> judge(Member member, List<Outline> ancestry) {
        return Optional.ofNullable(bySignature.get(member.signature()))
                .filter(objection ->
                        ancestry.stream().anyMatch(type -> type.name().equals(WORLD)));
    }
}
