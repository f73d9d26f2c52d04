package dev.borough.examples.windfall

import dev.borough.api.Mod
import dev.borough.api.ModContext
import dev.borough.api.ecs.Component
import dev.borough.api.ecs.Frame
import dev.borough.api.ecs.GameSystem
import dev.borough.api.ecs.Phase
import dev.borough.api.ecs.SystemSetup

/** A component's fields are plain ones, so each is a `@JvmField var`. */
@Component("fruit")
class Fruit {
    @JvmField var hanging = 20

    @JvmField var fallen = 0
}

/** Apple trees drop their fruit. */
class WindfallMod : Mod {
    override fun setUp(mod: ModContext) {
        mod.systems().add("drop", Phase.FIXED_UPDATE, ::DropSystem).every(30)
    }
}

private class DropSystem(
    setup: SystemSetup,
) : GameSystem {
    private val trees = setup.query().write(Fruit::class.java).build()

    override fun update(frame: Frame) {
        trees.forEach { tree, fruit ->
            if (fruit.hanging > 0 && frame.random(tree).chance(0.25)) {
                fruit.hanging--
                fruit.fallen++
            }
        }
    }
}
