id: crud
name: CRUD
version: 1.0.0
summary: Creates, updates and deletes names.
api: 1
feature: CRUD
persist: true
