/* RecordListeners, called in the order in which they were added. */
#include <string.h>

#include "api/rms/record_store.h"

struct cb_record_listener {
    midp_record_listener callbacks;
    void *self;
    int64_t serial;
};

static int index_of(const midp_record_store *store, const midp_record_listener *listener,
                    const void *self)
{
    for (int i = 0; i < store->listener_count; i++) {
        const cb_record_listener *own = &store->listeners[i];
        if (own->self == self && own->callbacks.record_added == listener->record_added &&
            own->callbacks.record_changed == listener->record_changed &&
            own->callbacks.record_deleted == listener->record_deleted)
            return i;
    }
    return -1;
}

midp_status midp_record_store_add_record_listener(midp_record_store *store,
                                                  const midp_record_listener *listener, void *self)
{
    if (!cb_record_store_is_open(__func__, store) || !CB_NOT_NULL(listener))
        return midp_last_error();
    if (index_of(store, listener, self) >= 0)
        return MIDP_OK;
    cb_record_listener *listeners = cb_reserve(store, store->listeners, &store->listener_capacity,
                                               store->listener_count + 1, sizeof *listeners);
    if (!listeners)
        return midp_last_error();
    store->listeners = listeners;
    listeners[store->listener_count++] =
        (cb_record_listener){*listener, self, ++store->listeners_added};
    return MIDP_OK;
}

void midp_record_store_remove_record_listener(midp_record_store *store,
                                              const midp_record_listener *listener, void *self)
{
    const int index =
        CB_CHECK(store, cb_record_store_class) && listener ? index_of(store, listener, self) : -1;
    if (index >= 0)
        memmove(&store->listeners[index], &store->listeners[index + 1],
                (size_t)(--store->listener_count - index) * sizeof *store->listeners);
}

static const cb_record_listener *first_after(const midp_record_store *store, int64_t serial)
{
    for (int i = 0; i < store->listener_count; i++)
        if (store->listeners[i].serial > serial)
            return &store->listeners[i];
    return NULL;
}

/* A listener may add or remove listeners, or close the store, so the walk goes by serial. */
void cb_record_store_notify(midp_record_store *store, cb_record_event event, int record_id)
{
    const int64_t last = store->listeners_added;
    cb_hold(store);
    for (int64_t serial = 0;;) {
        const cb_record_listener *next = first_after(store, serial);
        if (!next || next->serial > last)
            break;
        serial = next->serial;
        void (*const callbacks[])(void *, midp_record_store *, int) = {
            [CB_RECORD_ADDED] = next->callbacks.record_added,
            [CB_RECORD_CHANGED] = next->callbacks.record_changed,
            [CB_RECORD_DELETED] = next->callbacks.record_deleted,
        };
        if (callbacks[event])
            callbacks[event](next->self, store, record_id);
    }
    cb_drop(store);
}
