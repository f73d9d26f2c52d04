package dev.borough.host.checker.rules;

import dev.borough.api.ecs.Structural;
import dev.borough.api.ecs.World;
import dev.borough.host.checker.scope.Ancestry;
import dev.borough.host.checker.scope.Member;
import dev.borough.host.problem.Code;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** Refuses every way to a {@link Structural} method, through a subtype too, even one that declares it again. */
final class StructuralRule {
    private static final String WORLD = Type.getInternalName(World.class);
    private static final Map<String, String> DEEDS = Map.of(
            "create", "creates an entity",
            "instantiate", "creates an entity",
            "destroy", "destroys an entity",
            "add", "adds a component",
            "append", "adds to a buffer",
            "remove", "removes a component");

    private final Map<Member, Objection> bySignature = new HashMap<>();

    private final Set<String> names = new HashSet<>();

    StructuralRule() {
        for (java.lang.reflect.Method method : World.class.getMethods()) {
            Structural structural = method.getAnnotation(Structural.class);
            if (structural == null) continue;
            names.add(method.getName());
            String instead = structural.value();
            String call = "World." + method.getName() + instead.substring(instead.lastIndexOf('('));
            String deed = DEEDS.getOrDefault(method.getName(), "changes the world's structure");
            bySignature.put(
                    new Member(WORLD, method.getName(), Type.getMethodDescriptor(method)),
                    new Objection(
                            Code.STRUCTURAL_CHANGE,
                            deed + " outside a command buffer",
                            "replace " + (DEEDS.containsKey(method.getName()) ? call : "World." + method.getName())
                                    + " with " + instead));
        }
    }

    boolean mayCover(Member member) {
        return names.contains(member.name());
    }

    @Nullable
    Objection judge(Member member, Ancestry ancestry) {
        Objection objection = mayCover(member) ? bySignature.get(member.in(WORLD)) : null;
        return objection != null && ancestry.includes(WORLD) ? objection : null;
    }
}
