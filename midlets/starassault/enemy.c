#include "enemy.h"

#include "world.h"

/* In cells. Enemies wake before any screen can show them. */
enum { WAKE_RANGE = 11, SLEEP_RANGE = 18 };
enum { RAM_DAMAGE = 20, BLAST_RADIUS = 44, BLAST_DAMAGE = 6, KILLS_FOR_A_GIFT = 6 };

static const struct {
    int size;
    int health;
    int health_per_ten_levels;
    int points;
    int gems;
    explosion_size explosion;
} KINDS[] = {
    [ENEMY_DRONE] = {12, 1, 4, 50, 1, EXPLOSION_SMALL},
    [ENEMY_TURRET] = {14, 4, 8, 150, 2, EXPLOSION_LARGE},
    [ENEMY_FIGHTER] = {12, 3, 6, 200, 3, EXPLOSION_LARGE},
    [ENEMY_BARREL] = {12, 1, 0, 10, 0, EXPLOSION_LARGE},
    [ENEMY_WARDEN] = {26, 36, 220, 1000, 12, EXPLOSION_HUGE},
};

enemy *enemy_spawn(world *w, enemy_kind kind, point where)
{
    enemy *e = entity_spawn(w->enemies, where, KINDS[kind].size);
    if (!e)
        return NULL;
    int toughness = clamp(w->level.number - 1, 0, 20);
    *e = (enemy){.base = e->base, .kind = kind};
    e->health = e->full_health =
        KINDS[kind].health + KINDS[kind].health_per_ten_levels * toughness / 10;
    e->heading = world_random(w, 0, TURN - 1);
    e->reload = world_random(w, SECOND / 2, SECOND);
    e->base.age = world_random(w, 0, TURN - 1); /* so that they do not move in step */
    return e;
}

void enemy_wake_those_near(world *w, point where)
{
    point middle = {where.x / TILE, where.y / TILE};
    for (int row = middle.y - WAKE_RANGE; row <= middle.y + WAKE_RANGE; row++) {
        for (int column = middle.x - WAKE_RANGE; column <= middle.x + WAKE_RANGE; column++) {
            cell found = level_get_cell(&w->level, column, row);
            if (found >= CELL_DRONE &&
                enemy_spawn(w, (enemy_kind)(found - CELL_DRONE), level_cell_center(column, row)))
                w->level.cells[row][column] = CELL_FLOOR;
        }
    }
}

/* One that is left far behind becomes an activator again, and frees its place in the pool. */
static void sleep_if_far(enemy *e)
{
    world *w = e->base.world;
    point here = entity_center(&e->base);
    uint8_t *under = &w->level.cells[here.y / TILE][here.x / TILE];
    if (e->kind != ENEMY_WARDEN && *under == CELL_FLOOR &&
        !point_is_near(here, entity_center(&w->ship.base), SLEEP_RANGE * TILE)) {
        *under = (uint8_t)(CELL_DRONE + e->kind);
        entity_remove(&e->base);
    }
}

void enemy_hurt(enemy *e, int damage, int heading)
{
    if (e->health <= 0)
        return;
    e->health -= damage;
    e->flash_time = e->kind == ENEMY_WARDEN ? 1 : 2;
    e->alert_time = 3 * SECOND;
    if (e->kind == ENEMY_DRONE || e->kind == ENEMY_FIGHTER)
        entity_push(&e->base, heading, FP(0.7));
    if (e->health > 0)
        world_play(e->base.world, SOUND_HIT);
    else /* A barrel's short fuse makes a row of them go off one by one. */
        e->fuse = e->kind == ENEMY_WARDEN ? SECOND : e->kind == ENEMY_BARREL ? 4 : 1;
}

static void blast(world *w, point center)
{
    for (enemy *e = entity_first(w->enemies); e; e = entity_next(&e->base)) {
        point there = entity_center(&e->base);
        if (point_is_near(center, there, BLAST_RADIUS))
            enemy_hurt(e, BLAST_DAMAGE, heading_between(center, there));
    }
    effect_ring(w, center, BLAST_RADIUS);
}

static void blow_up(enemy *e)
{
    world *w = e->base.world;
    point here = entity_center(&e->base);
    entity_remove(&e->base);
    effect_explosion(w, here, KINDS[e->kind].explosion);
    world_score_kill(w, here, KINDS[e->kind].points);
    for (int i = 0; i < KINDS[e->kind].gems; i++)
        pickup_drop(w, PICKUP_GEM, here);
    if (w->kills % KILLS_FOR_A_GIFT == 0) {
        bool is_gun = w->kills % (3 * KILLS_FOR_A_GIFT) == 0;
        pickup_drop(w, is_gun ? PICKUP_GUN : PICKUP_SHIELD, here);
    }
    if (e->kind == ENEMY_BARREL)
        blast(w, here);
    if (e->kind == ENEMY_WARDEN) {
        /* A moment's peace, to watch the fireworks and gather the gems. */
        midp_actor_pool_release_all(w->bullets);
        w->gateway_delay = SECOND * 3 / 2;
    }
}

static void burn(enemy *e)
{
    world *w = e->base.world;
    e->flash_time = e->fuse / 2 % 2;
    if (--e->fuse == 0) {
        blow_up(e);
    } else if (e->fuse % 6 == 0) {
        point rim = point_ahead(entity_center(&e->base), world_random(w, 0, TURN - 1), 11);
        effect_explosion(w, rim, EXPLOSION_SMALL);
    }
}

/* The ship flies over barrels. Anything else throws it back, and both are hurt. */
static void ram_if_touching(enemy *e)
{
    ship *s = &e->base.world->ship;
    if (e->kind == ENEMY_BARREL || !ship_is_alive(s) ||
        !midp_box_overlaps(entity_box(&e->base), entity_box(&s->base)))
        return;
    int away = heading_between(entity_center(&e->base), entity_center(&s->base));
    s->base.body.vx = s->base.body.vy = 0;
    entity_push(&s->base, away, FP(2.5));
    ship_hurt(s, RAM_DAMAGE);
    enemy_hurt(e, e->kind == ENEMY_DRONE ? e->health : 1, away + HALF_TURN);
}

static void cycle(void *self, int delta_ms)
{
    enemy *e = self;
    (void)delta_ms;
    e->base.age++;
    if (e->health <= 0) {
        burn(e);
        return;
    }
    if (e->flash_time > 0)
        e->flash_time--;
    enemy_think(e);
    ram_if_touching(e);
    sleep_if_far(e);
}

static void render(void *self, midp_graphics *g)
{
    const enemy *e = self;
    const view *v = e->base.world->view;
    point at = entity_view_center(&e->base);
    bool is_lit = e->flash_time > 0;
    int beat = e->base.age / 6 % 2;
    switch (e->kind) {
    case ENEMY_DRONE:
        view_draw_sprite(v, g, (e->alert_time ? SPRITE_ANGRY_DRONE : SPRITE_DRONE) + beat, at,
                         is_lit);
        break;
    case ENEMY_BARREL:
        view_draw_sprite(v, g, SPRITE_BARREL, at, is_lit);
        break;
    case ENEMY_TURRET:
    case ENEMY_FIGHTER:
        view_draw_turned(v, g, e->kind == ENEMY_TURRET ? SPRITE_TURRET : SPRITE_FIGHTER, e->heading,
                         at, is_lit);
        break;
    case ENEMY_WARDEN:
        view_draw_large(v, g, SPRITE_WARDEN + 2 * beat, at, is_lit);
        view_fill_disc(v, g, point_ahead(at, e->heading, view_scale(v, 3)), 3, 0x181028);
        break;
    }
    if (e->reload < WARNING_TIME && e->health > 0) {
        int reach = view_scale(v, e->kind == ENEMY_WARDEN ? 3 : 8);
        view_fill_disc(v, g, point_ahead(at, e->heading, reach), 3 - e->reload / 4,
                       e->reload % 4 < 2 ? 0xffffff : 0xff4878);
    }
}

const midp_actor_callbacks ENEMY_CLASS = {.cycle = cycle, .render = render};
