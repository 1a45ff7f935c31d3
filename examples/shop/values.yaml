# Any image with busybox's sh and httpd.
image: busybox:1.37
replicas: 2
greeting: Welcome to the shop
# The server exits at once without this.
databaseUrl: postgres://db.example.test/shop
# Without it the server is ready, but /checkout answers 404.
hasCheckout: true
# Adds a ConfigMap, which a failed upgrade should not leave behind.
banner: ''
