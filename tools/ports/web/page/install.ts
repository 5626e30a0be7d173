// Only the site's page has this script. Without HTTPS there is no service worker, and the page plays all the same.

(navigator as Partial<Navigator>).serviceWorker?.register("service-worker.js").catch(() => undefined);
