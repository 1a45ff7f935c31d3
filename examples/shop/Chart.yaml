apiVersion: v2
name: shop
description: A small web server, for trying steady-helm
version: 1.0.0
